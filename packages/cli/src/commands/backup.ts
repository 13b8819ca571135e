import { existsSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { backUp, restore as restoreStore } from '@interlock/store';
import { withLifetime } from '@interlock/base/lifetime';
import { lockEngine } from '@interlock/engine/locks';
import { kindOf, statePaths } from '@interlock/project/files';
import { loadSite } from '@interlock/project/site';
import { count } from '@interlock/base/words';
import { terminal, print, say, type CommonOptions, type ExitCode } from '../terminal.ts';
import { UsageError } from '@interlock/base/usage-error';

export async function backup(file: string, options: CommonOptions): Promise<ExitCode> {
  const { store } = statePaths(embeddedRoot(options));
  if (!existsSync(store)) throw new UsageError('The project has stored nothing yet.');
  if (kindOf(file) === 'folder' || kindOf(dirname(file)) !== 'folder')
    throw new UsageError(`Cannot write ${file}. Name a file, in a folder that exists.`);
  if (!relative(dirname(store), resolve(file)).startsWith(`..${sep}`))
    throw new UsageError(`A backup does not belong in ${dirname(store)}. Put it on another disk.`);

  const tasks = backUp(store, file);
  const words = `Wrote ${file}, with ${count(tasks, 'task')}.`;
  await print(options.json === true ? JSON.stringify({ file, tasks }) : words);
  return 0;
}

export function restore(file: string, options: CommonOptions): Promise<ExitCode> {
  const root = embeddedRoot(options);
  if (kindOf(file) !== 'file')
    throw new UsageError(`There is no file ${file}. Name one that \`backup\` wrote.`);

  return withLifetime(async (life): Promise<ExitCode> => {
    lockEngine(life, root);
    const { store, mailbox } = statePaths(root);
    const aside = join(dirname(store), `replaced-${new Date().toISOString().replaceAll(':', '-')}`);
    const tasks = restoreStore(file, store, aside);
    // Its letters are about the store that was replaced.
    for (const suffix of ['', '-wal', '-shm']) rmSync(mailbox + suffix, { force: true });

    const replaced = existsSync(aside) ? aside : null;
    const words = `Restored ${count(tasks, 'task')} from ${file}.`;
    await print(options.json === true ? JSON.stringify({ file, tasks, replaced }) : words);
    if (replaced !== null)
      say(`The store that was there is in ${replaced}. Delete it when you no longer need it.`);
    return 0;
  });
}

function embeddedRoot({ project }: CommonOptions): string {
  const { root, config } = loadSite(project, terminal);
  if (config.bus === undefined) return root;
  throw new UsageError(
    "A cluster's state is in MongoDB. Use a volume snapshot, or mongodump --oplog and mongorestore.",
  );
}
