import { suggest } from '@interlock/config';
import { healthOf } from '@interlock/tasks/views/health';
import { resumed, watchCell } from '@interlock/runner';
import type { Scene } from '@interlock/scene';
import { withLifetime } from '@interlock/base/lifetime';
import { openStorage, type Storage } from '@interlock/engine/stores';
import { tellHealth } from '../health/tell.ts';
import { scenesIn } from '@interlock/engine/live/deployments';
import { loadProject } from '@interlock/project/project';
import { loadSite } from '@interlock/project/site';
import { COMMAND, terminal, print, say, type CommonOptions, type ExitCode } from '../terminal.ts';
import { printable } from '@interlock/base/words';
import { UsageError } from '@interlock/base/usage-error';

export interface HealthOptions {
  readonly resume?: boolean;
}

export async function health(
  name: string | undefined,
  options: HealthOptions & CommonOptions,
): Promise<ExitCode> {
  if (options.resume === true && name === undefined)
    throw new UsageError(`Name the scene to resume: \`${COMMAND} health SCENE --resume\`.`);

  return withLifetime(async (life): Promise<ExitCode> => {
    const ports = await openStorage(life, loadSite(options.project, terminal));
    for (const [at, scene] of (await deployed(ports, options.project, name)).entries()) {
      if (options.resume === true) await resume(ports, scene);
      const found = await healthOf(ports, scene);
      const told = (at > 0 ? '\n' : '') + printable(tellHealth(found));
      await print(options.json === true ? JSON.stringify(found) : told);
    }
    return 0;
  });
}

async function deployed(ports: Storage, dir: string, name: string | undefined): Promise<Scene[]> {
  const scenes = (await scenesInUse(ports, dir)).toSorted((a, b) => a.name.localeCompare(b.name));
  if (scenes.length === 0)
    throw new UsageError(`No scene is deployed yet. Run \`${COMMAND} deploy\` first.`);
  const chosen = scenes.filter((scene) => name === undefined || scene.name === name);
  if (chosen.length > 0) return chosen;
  const names = scenes.map((scene) => scene.name);
  throw new UsageError(`No scene "${name}" is deployed. ${suggest(name ?? '', names)}`);
}

/** A project that has only ever been `run` has deployed nothing, and decides with its files. */
async function scenesInUse({ catalog, store }: Storage, dir: string): Promise<Scene[]> {
  const live = await catalog.current();
  if (live.length > 0 || (await store.journals.list({ limit: 1 })).ids.length === 0) return live;
  return scenesIn(await loadProject(dir, terminal));
}

async function resume({ store: { cells } }: Storage, scene: Scene): Promise<void> {
  const { alarms } = await cells.read(watchCell(scene));
  await cells.update(watchCell(scene), resumed);
  say(
    alarms.length === 0
      ? `"${scene.name}" has no alert, so nothing has changed.`
      : `The alerts of "${scene.name}" are cleared. Tasks that already wait stay in review.`,
  );
}
