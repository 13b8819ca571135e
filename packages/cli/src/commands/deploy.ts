import { CATALOG_STALE_MS } from '@interlock/runner';
import type { Scene } from '@interlock/scene';
import type { Deployment, Store } from '@interlock/store';
import { openKnowledge } from '@interlock/engine/knowledge';
import { withLifetime } from '@interlock/base/lifetime';
import { openStorage } from '@interlock/engine/stores';
import {
  changesBetween,
  tellChange,
  versionsOf,
  type Change,
} from '@interlock/engine/live/changes';
import {
  liveScenes,
  makeLive,
  REACHABLE,
  REFUSED,
  rememberFolder,
} from '@interlock/engine/live/deployments';
import { scenesIn, scenesOf } from '@interlock/engine/live/deployments';
import { loadProject } from '@interlock/project/project';
import { loadSite } from '@interlock/project/site';
import { count, printable } from '@interlock/base/words';
import { COMMAND, terminal, print, say, type CommonOptions, type ExitCode } from '../terminal.ts';
import { UsageError } from '@interlock/base/usage-error';

export interface DeployOptions {
  readonly rollback?: true | string;
  readonly list?: boolean;
  readonly force?: boolean;
}

const LISTED = 20;

export function deploy(options: DeployOptions & CommonOptions): Promise<ExitCode> {
  const { rollback, list, force, json } = options;
  return withLifetime(async (life): Promise<ExitCode> => {
    // The files may be the very reason for a rollback, so they are read only to deploy them.
    const project =
      rollback === undefined && list !== true
        ? await loadProject(options.project, terminal)
        : undefined;
    const site = project ?? loadSite(options.project, terminal);
    const storage = await openStorage(life, site);
    const { store, clock } = storage;
    if (list === true) {
      for (const each of await store.scenes.deployments(LISTED)) {
        const scenes = await scenesOf(store, each);
        await print(json === true ? JSON.stringify(jsonOf(each, scenes)) : tell(each, scenes));
      }
      return 0;
    }

    const scenes = project
      ? scenesIn(project)
      : await scenesOf(store, await earlier(store, rollback));
    const changes = changesBetween(await liveScenes(store), scenes);
    // A rollback is for emergencies, in which stopping the automation may be the very aim.
    const stopping =
      project && force !== true ? changes.filter((each) => each.stops_automation) : [];
    const refused = scenes.filter(({ name }) => stopping.some(({ scene }) => scene === name));
    if (project !== undefined) await store.cells.update(REFUSED, () => versionsOf(refused));
    if (stopping.length > 0) return refuse(stopping);

    const deployer = { ...storage, site, knowledge: await openKnowledge(life, site) };
    const { deployment, embedded } = await makeLive(deployer, scenes);
    if (project !== undefined) await rememberFolder(store, scenes);
    const changed = changes.length > 0;
    if (changed) await clock.sleep(CATALOG_STALE_MS);

    const outcome = changed ? `Embedded ${count(embedded, 'text')}.` : 'Nothing changed.';
    await print(
      json === true
        ? JSON.stringify({ ...jsonOf(deployment, scenes), changed, embedded, changes })
        : printable(
            [`${tell(deployment, scenes)} ${outcome}`, ...changes.map(tellChange)].join('\n'),
          ),
    );
    return 0;
  });
}

function refuse(stopping: readonly Change[]): ExitCode {
  for (const change of stopping)
    say(`${tellChange(change)} Run \`${COMMAND} calibrate ${change.scene} FILE\` first.`);
  say('Nothing was deployed, since automation would stop. To deploy all the same, pass --force.');
  return 1;
}

const sorted = (scenes: readonly Scene[]): Scene[] =>
  scenes.toSorted((a, b) => (a.name < b.name ? -1 : 1));

function jsonOf({ number, atMs }: Deployment, scenes: readonly Scene[]): object {
  return { number, at: new Date(atMs).toISOString(), scenes: versionsOf(sorted(scenes)) };
}

function tell({ number, atMs }: Deployment, scenes: readonly Scene[]): string {
  const versions = sorted(scenes).map(({ name, version }) => `${name} ${version.slice(0, 8)}`);
  return `Deployment ${number}, ${new Date(atMs).toISOString()}: ${versions.join(', ')}.`;
}

async function earlier({ scenes }: Store, number: DeployOptions['rollback']): Promise<Deployment> {
  const deployments = await scenes.deployments(REACHABLE);
  const found =
    number === true ? deployments[1] : deployments.find((each) => String(each.number) === number);
  if (found !== undefined) return found;
  throw new UsageError(
    `There is no ${number === true ? 'earlier deployment' : `deployment ${number ?? ''}`}. See them with --list.`,
  );
}
