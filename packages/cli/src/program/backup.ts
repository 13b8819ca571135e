import type { Command } from 'commander';
import { lazily } from './options.ts';

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description("write a consistent copy of an embedded project's store, running or not")
    .argument('<file>', 'where to write it; an earlier backup there is replaced')
    .action(lazily(() => import('../commands/backup.ts'), 'backup'));

  program
    .command('restore')
    .description("check a backup, and make it an embedded project's store")
    .argument('<file>', 'as `backup` wrote it')
    .action(lazily(() => import('../commands/backup.ts'), 'restore'));
}
