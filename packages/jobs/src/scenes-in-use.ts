import { suggest } from '@interlock/config';
import type { Scene } from '@interlock/scene';
import type { Storage } from '@interlock/engine/stores';
import { scenesIn } from '@interlock/engine/live/deployments';
import { loadProject } from '@interlock/project/project';
import type { Site } from '@interlock/project/site';
import { UsageError } from '@interlock/base/usage-error';

export async function deployed(
  ports: Storage,
  site: Site,
  name: string | undefined,
): Promise<Scene[]> {
  const scenes = (await scenesInUse(ports, site)).toSorted((a, b) => a.name.localeCompare(b.name));
  if (scenes.length === 0)
    throw new UsageError('No scene is deployed yet. Run `interlock deploy` first.');
  const chosen = scenes.filter((scene) => name === undefined || scene.name === name);
  if (chosen.length > 0) return chosen;
  const names = scenes.map((scene) => scene.name);
  throw new UsageError(`No scene "${name}" is deployed. ${suggest(name ?? '', names)}`);
}

/** A project that has only ever been `run` has deployed nothing, and decides with its files. */
async function scenesInUse({ catalog, store }: Storage, site: Site): Promise<Scene[]> {
  const live = await catalog.current();
  if (live.length > 0 || (await store.journals.list({ limit: 1 })).ids.length === 0) return live;
  return scenesIn(await loadProject(site.root, site.host));
}
