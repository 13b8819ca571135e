import { quietHost } from '@interlock/base/host';
import { realpathSync } from 'node:fs';
import { CONFIG_FILE } from '@interlock/config';
import type { ChangedFile } from '@interlock/review';
import { sceneNamed, type Project } from '@interlock/project/project';
import type { LoadedScene } from '@interlock/project/scene-folder';
import { loadTemplate } from '@interlock/project/template';
import { UsageError } from '@interlock/base/usage-error';
import { pathsUnlike, type Checkout } from './git/checkout.ts';
import { loadUntouched } from './trust.ts';

const INIT = `\`interlock init DIR --template code-review\``;

/** The base's own, here or at the repository's top, else a copy of the template in `spare`. */
export async function findReviewProject(
  checkout: Checkout,
  base: string,
  files: readonly ChangedFile[],
  spare: string,
  host = quietHost(),
): Promise<Project> {
  const { git, top } = checkout;
  const touched = {
    top: realpathSync(top ?? git.cwd),
    // A bare repository has no file of the branch's.
    byRange: top === undefined ? [] : files.flatMap(pathsOf),
    inWorkTree: await pathsUnlike(checkout, base),
  };
  for (const dir of [git.cwd, touched.top]) {
    const project = await loadUntouched(dir, touched, host);
    if (project !== undefined) return project;
  }

  host.say(
    `There is no ${CONFIG_FILE} here, so the code-review template and its local model are used.`,
  );
  host.say(`For another model or your own rules, run ${INIT} and pass --project DIR.`);
  return loadTemplate('code-review', spare, host);
}

const pathsOf = ({ path, previousPath = path }: ChangedFile): string[] => [path, previousPath];

export function reviewSceneOf(project: Project, name: string | undefined): LoadedScene {
  const scenes = name === undefined ? project.scenes : [sceneNamed(project, name)];
  const fitting = scenes.filter(({ definition }) =>
    Object.values(definition.facts).some((fact) => fact.kind === 'read' && fact.read === 'change'),
  );
  const [first] = fitting;
  if (first === undefined) {
    const who = name === undefined ? `No scene of ${project.root} has a` : `"${name}" has no`;
    throw new UsageError(`${who} fact with "read: change". For one that has, run ${INIT}.`);
  }
  if (fitting.length === 1) return first;
  const names = fitting.map(({ source }) => source.name).join(', ');
  throw new UsageError(`Several scenes review code. Choose one with --scene: ${names}.`);
}
