import { deployScenes, type DeployOptions } from '@interlock/jobs/deploy';
import type { Scene } from '@interlock/scene';
import type { Deployment } from '@interlock/store';
import { withLifetime } from '@interlock/base/lifetime';
import { tellChange, versionsOf, type Change } from '@interlock/engine/live/changes';
import { scenesOf } from '@interlock/engine/live/deployments';
import { count, printable } from '@interlock/base/words';
import { withStorage } from '../storage.ts';
import { COMMAND, terminal, print, say, type CommonOptions, type ExitCode } from '../terminal.ts';

const LISTED = 20;

export async function deploy(
  options: DeployOptions & CommonOptions & { list?: boolean },
): Promise<ExitCode> {
  const { json } = options;
  if (options.list === true)
    return withStorage(options, async ({ store }) => {
      for (const each of await store.scenes.deployments(LISTED)) {
        const scenes = await scenesOf(store, each);
        await print(json === true ? JSON.stringify(jsonOf(each, scenes)) : tell(each, scenes));
      }
      return 0;
    });

  const done = await withLifetime((life) => deployScenes(life, terminal, options));
  if ('stopping' in done) return refuse(done.stopping);
  const { deployment, scenes, embedded, changes } = done;
  const changed = changes.length > 0;
  const outcome = changed ? `Embedded ${count(embedded, 'text')}.` : 'Nothing changed.';
  await print(
    json === true
      ? JSON.stringify({ ...jsonOf(deployment, scenes), changed, embedded, changes })
      : printable(
          [`${tell(deployment, scenes)} ${outcome}`, ...changes.map(tellChange)].join('\n'),
        ),
  );
  return 0;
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
