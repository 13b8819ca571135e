import { join } from 'node:path';
import { ConfigError } from '@interlock/config';
import type { Modules } from '@interlock/plugins';
import type { DefinedScene } from '@interlock/sdk';
import { codeSceneOf, type CodeScene } from './code-scene.ts';
import { codeFileIn, sceneNamesIn } from './files.ts';
import type { Site } from './site.ts';

/** By name. One that cannot be loaded has its error, so that it takes no other scene down. */
export type ScenesInCode = ReadonlyMap<string, CodeScene | ConfigError>;

/** Those that the program gave or, in a project, each scenes/NAME/scene.ts. */
export async function scenesInCode(
  { root, given }: Pick<Site, 'root' | 'given'>,
  modules: () => Promise<Modules>,
): Promise<ScenesInCode> {
  const found = new Map<string, CodeScene | ConfigError>();
  async function add(name: string, load: () => CodeScene | Promise<CodeScene>): Promise<void> {
    try {
      found.set(name, await load());
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      found.set(name, error);
    }
  }

  for (const scene of given ?? [])
    await add(scene.name, () => codeSceneOf(scene, `The scene "${scene.name}"`));
  for (const name of given === undefined ? sceneNamesIn(root) : []) {
    const file = codeFileIn(join(root, 'scenes', name));
    if (file !== undefined)
      await add(name, async () => fromFile(await modules(), name, `scenes/${name}/${file}`));
  }
  return found;
}

export const isDefinedScene = (value: unknown): value is DefinedScene =>
  typeof value === 'object' && value !== null && 'kind' in value && value.kind === 'scene';

async function fromFile(modules: Modules, name: string, file: string): Promise<CodeScene> {
  const scene = (await modules.exportsOf(file)).filter(isDefinedScene).find((s) => s.name === name);
  if (scene !== undefined) return codeSceneOf(scene, file, modules.hashOf([file]));
  throw new ConfigError(`${file} must export what defineScene gives, with the name "${name}".`);
}
