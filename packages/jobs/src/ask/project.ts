import type { Host } from '@interlock/base/host';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Description } from '@interlock/analyst';
import { CONFIG_FILE } from '@interlock/config';
import type { Lifetime } from '@interlock/base/lifetime';
import { loadProject, sceneNamed, type Project } from '@interlock/project/project';
import type { LoadedScene } from '@interlock/project/scene-folder';
import { loadTemplate } from '@interlock/project/template';
import { UsageError } from '@interlock/base/usage-error';

export interface Found {
  readonly project: Project;
  readonly scene: LoadedScene;
  /** False for a copy of the template, which goes with the process. */
  readonly isKept: boolean;
}

export interface Asking extends Found {
  readonly data: Description;
  readonly isOwnData: boolean;
  readonly nowMs: number | undefined;
}

interface Given {
  readonly project?: string | undefined;
  readonly scene?: string;
  readonly data?: readonly string[];
  readonly plan?: string;
}

const INIT = `\`interlock init DIR --template analyst\``;

/** In the project that is named or here. With none, or none that has data, in a copy of the template. */
export async function findAnalystScene(life: Lifetime, given: Given, host: Host): Promise<Found> {
  const dir = given.project ?? (existsSync(CONFIG_FILE) ? '.' : undefined);
  const own = dir === undefined ? undefined : await loadProject(dir, host);
  const scene = own && sceneWithData(own, given.scene);
  if (own && scene) return { project: own, scene, isKept: true };
  if (given.scene !== undefined)
    throw new UsageError('--scene needs a project. Pass --project DIR, or leave it out.');
  if (given.data === undefined)
    throw new UsageError(`Give --data PATH, or run ${INIT} for a project with tables of its own.`);

  if (given.plan === undefined) {
    host.say(
      `No scene here has data, so the analyst template and its local model are used, and no journal is kept.`,
    );
    host.say(`For another model, run ${INIT} and pass --project DIR.`);
  }
  const spare = mkdtempSync(join(tmpdir(), 'interlock-ask-'));
  life.onClose('locks', () => rmSync(spare, { recursive: true, force: true }));
  const project = await loadTemplate('analyst', spare, host);
  return { project, scene: sceneNamed(project, 'analyst'), isKept: false };
}

function sceneWithData(project: Project, name: string | undefined): LoadedScene | undefined {
  const scenes = name === undefined ? project.scenes : [sceneNamed(project, name)];
  const fitting = scenes.filter(({ definition }) => definition.data !== undefined);
  if (name !== undefined && fitting.length === 0)
    throw new UsageError(`"${name}" has no data. For a scene that has, run ${INIT}.`);
  if (fitting.length < 2) return fitting[0];
  const names = fitting.map(({ source }) => source.name).join(', ');
  throw new UsageError(`Several scenes have data. Choose one with --scene: ${names}.`);
}
