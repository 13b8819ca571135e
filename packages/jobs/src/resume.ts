import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hashFor, type Case } from '@interlock/lab';
import { versionOf } from '@interlock/scene';
import { tryLock } from '@interlock/store';
import type { SceneSource } from '@interlock/wire';
import type { Lifetime } from '@interlock/base/lifetime';
import { modelsOf } from '@interlock/project/calibration';
import { statePaths } from '@interlock/project/files';
import type { Site } from '@interlock/project/site';
import { UsageError } from '@interlock/base/usage-error';

/** Where a long command keeps its journals, so that it can be stopped and run again. */
export interface Workbench {
  /** Locks it, and clears out what was left under other settings. Gives the file of the run's journals. */
  claim(life: Lifetime): string;
  /** Removes the journals that a later run would resume from. */
  readonly forget: () => void;
}

const FOLDERS = { calibrate: 'calibrating', 'breaker train': 'training' } as const;

export function workbenchFor(
  command: keyof typeof FOLDERS,
  { root, config }: Site,
  source: SceneSource,
  pools: readonly string[],
): Workbench {
  const folder = join(dirname(statePaths(root).store), FOLDERS[command], source.name);
  const edition = hashFor([versionOf(source), pools.map(modelsOf(config).settingsOf)]);
  return {
    claim(life) {
      mkdirSync(folder, { recursive: true });
      const unlock = tryLock(`${folder}.lock`, 500);
      if (unlock === undefined)
        throw new UsageError(
          `Another \`interlock ${command}\` is working on this scene. Wait for it to end, or stop it.`,
        );
      life.onClose('locks', unlock);
      for (const name of readdirSync(folder))
        if (!name.startsWith(edition)) rmSync(join(folder, name));
      return join(folder, `${edition}.db`);
    },
    forget: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** By content, so that a resumed run finds its answers after rows are added, moved or relabelled. */
export function createIds(): (given: Case) => string {
  const seen = new Map<string, number>();
  return ({ input, fixtureJson, nowMs }) => {
    const digest = hashFor([input, fixtureJson, nowMs]);
    seen.set(digest, (seen.get(digest) ?? 0) + 1);
    return `${digest}-${seen.get(digest)}`;
  };
}
