import { createAnalyst, type Analyst, type Warehouse } from '@interlock/analyst';
import { loadPlugins } from '@interlock/plugins';
import { reviewParts } from '@interlock/review';
import type { Sandbox } from '@interlock/sandbox';
import type { Plugins } from '@interlock/scene';

/** What the library's heavier parts run on. */
export interface Hosts {
  readonly sandbox: Pick<Sandbox, 'run'>;
  readonly warehouse: Pick<Warehouse, 'use'>;
}

/** For commands that read a project and run none of it. */
export const NO_HOSTS: Hosts = {
  sandbox: { run: () => Promise.resolve({ kind: 'not run', why: 'This command has no sandbox.' }) },
  warehouse: { use: () => Promise.reject(new Error('This command has no tables')) },
};

/** Every part that a scene may `use`: the library's, and those of the project's files. */
export async function pluginsIn(
  root: string,
  files: readonly string[],
  { sandbox, warehouse }: Hosts = NO_HOSTS,
): Promise<Plugins & { readonly analyst: Analyst }> {
  let analyst: Analyst | undefined;
  const plugins = await loadPlugins(root, files, (extensions) => {
    analyst = createAnalyst(warehouse, extensions);
    return [...reviewParts(sandbox), ...analyst.parts];
  });
  return { ...plugins, analyst: analyst ?? createAnalyst(warehouse) };
}
