import { backUpTo, restoreFrom } from '@interlock/jobs/backup';
import { loadSite } from '@interlock/project/site';
import { count } from '@interlock/base/words';
import { terminal, print, say, type CommonOptions, type ExitCode } from '../terminal.ts';

export async function backup(file: string, options: CommonOptions): Promise<ExitCode> {
  const tasks = backUpTo(loadSite(options.project, terminal), file);
  const words = `Wrote ${file}, with ${count(tasks, 'task')}.`;
  await print(options.json === true ? JSON.stringify({ file, tasks }) : words);
  return 0;
}

export async function restore(file: string, options: CommonOptions): Promise<ExitCode> {
  const { tasks, replaced } = await restoreFrom(loadSite(options.project, terminal), file);
  const words = `Restored ${count(tasks, 'task')} from ${file}.`;
  await print(options.json === true ? JSON.stringify({ file, tasks, replaced }) : words);
  if (replaced !== null)
    say(`The store that was there is in ${replaced}. Delete it when you no longer need it.`);
  return 0;
}
