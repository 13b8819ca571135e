import { existsSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { backUp, restore } from '@interlock/store';
import { withLifetime } from '@interlock/base/lifetime';
import { lockEngine } from '@interlock/engine/locks';
import { kindOf, statePaths } from '@interlock/project/files';
import type { Site } from '@interlock/project/site';
import { UsageError } from '@interlock/base/usage-error';

/** Gives the number of tasks. */
export function backUpTo(site: Site, file: string): number {
  const { store } = statePaths(embeddedRoot(site));
  if (!existsSync(store)) throw new UsageError('The project has stored nothing yet.');
  if (kindOf(file) === 'folder' || kindOf(dirname(file)) !== 'folder')
    throw new UsageError(`Cannot write ${file}. Name a file, in a folder that exists.`);
  if (!relative(dirname(store), resolve(file)).startsWith(`..${sep}`))
    throw new UsageError(`A backup does not belong in ${dirname(store)}. Put it on another disk.`);

  return backUp(store, file);
}

/** `replaced` is where the store that was there has gone. */
export function restoreFrom(
  site: Site,
  file: string,
): Promise<{ tasks: number; replaced: string | null }> {
  const root = embeddedRoot(site);
  if (kindOf(file) !== 'file')
    throw new UsageError(`There is no file ${file}. Name one that \`backup\` wrote.`);

  return withLifetime((life) => {
    lockEngine(life, root);
    const { store, mailbox } = statePaths(root);
    const aside = join(dirname(store), `replaced-${new Date().toISOString().replaceAll(':', '-')}`);
    const tasks = restore(file, store, aside);
    // Its letters are about the store that was replaced.
    for (const suffix of ['', '-wal', '-shm']) rmSync(mailbox + suffix, { force: true });

    return Promise.resolve({ tasks, replaced: existsSync(aside) ? aside : null });
  });
}

function embeddedRoot({ root, config }: Site): string {
  if (config.bus === undefined) return root;
  throw new UsageError(
    "A cluster's state is in MongoDB. Use a volume snapshot, or mongodump --oplog and mongorestore.",
  );
}
