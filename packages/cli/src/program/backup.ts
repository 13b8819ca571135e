import type { Command } from 'commander';
import { withCommon } from './options.ts';

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description("write a consistent copy of an embedded project's store, running or not")
    .argument('<file>', 'where to write it; an earlier backup there is replaced')
    .action(async (file: string) => {
      const { backup } = await import('../commands/backup.ts');
      process.exitCode = await backup(file, withCommon(program, {}));
    });

  program
    .command('restore')
    .description("check a backup, and make it an embedded project's store")
    .argument('<file>', 'as `backup` wrote it')
    .action(async (file: string) => {
      const { restore } = await import('../commands/backup.ts');
      process.exitCode = await restore(file, withCommon(program, {}));
    });
}
