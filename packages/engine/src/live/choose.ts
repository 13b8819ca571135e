// Which scenes an engine, or a command that joins one, decides with.
import { CATALOG_STALE_MS, whileTrying, type Catalog } from '@interlock/runner';
import type { Scene } from '@interlock/scene';
import { publishData } from '@interlock/project/data';
import { UsageError } from '@interlock/base/usage-error';
import { changesBetween, tellChange, withEdits } from './changes.ts';
import { byVersion, lastFolder, liveScenes, makeLive, rememberFolder } from './deployments.ts';
import type { Deployer } from './deployments.ts';
import { indexScenes } from './index-scenes.ts';

export interface Trying {
  /** The one scene that its tasks go to, if they name one. */
  readonly only?: string | undefined;
  /** Tells the tasks that this command submits from those that it only finds open. */
  readonly isOwn: (taskId: string) => boolean;
}

const listed = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

/** For `serve`: deploys the scenes whose files have changed since the folder was last deployed. */
export async function deployEdits(deployer: Deployer, files: readonly Scene[]): Promise<Catalog> {
  const { store, catalog, host } = deployer;
  const live = await liveScenes(store);
  const next = withEdits(live, files, await lastFolder(store));
  const { deployment } = await makeLive(deployer, next);
  await rememberFolder(store, files);

  for (const change of changesBetween(live, next))
    (change.stops_automation ? host.warn : host.say)(
      `Deployment ${deployment.number}: ${tellChange(change)}`,
    );
  const kept = changesBetween(next, files).map(({ scene }) => scene);
  if (kept.length > 0)
    host.say(
      `The rollback of ${listed(kept)} stays live. To use the files, run \`interlock deploy\`.`,
    );
  return catalog;
}

/** For a command that runs the services by itself: its own tasks get the files, and nothing is deployed. */
export async function tryFiles(
  deployer: Deployer,
  files: Scene[],
  { only, isOwn }: Trying,
): Promise<Catalog> {
  const { root, store, catalog } = deployer;
  await publishData(root, store, files);
  await indexScenes(deployer, files, only);
  await store.scenes.keep(byVersion(files));
  return whileTrying(catalog, files, isOwn);
}

/** For a command that hands its tasks to running services: they decide with what is live. */
export async function heedLive(
  deployer: Deployer,
  files: readonly Scene[],
  { only }: Trying,
): Promise<void> {
  const live = await liveScenes(deployer.store);
  // A new cluster has no scenes to change, and could decide nothing without these.
  if (live.length === 0) {
    await deployEdits(deployer, files);
    return deployer.clock.sleep(CATALOG_STALE_MS);
  }
  if (only !== undefined && !live.some(({ name }) => name === only))
    throw new UsageError(`The scene "${only}" is not deployed. Run \`interlock deploy\` first.`);
  const differing = changesBetween(live, files).map(({ scene }) => scene);
  if (differing.some((name) => name === (only ?? name))) {
    deployer.host.warn(
      `warning: The running services decide with the deployed scenes, and your files differ in ${listed(differing)}. ` +
        `To use the files, run \`interlock deploy\`, or try them with \`interlock eval\`.`,
    );
  }
}
