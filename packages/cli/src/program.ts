import { Command } from 'commander';
import { packageVersion } from '@interlock/base/install';
import { addAskCommand } from './program/ask.ts';
import { addBackupCommands } from './program/backup.ts';
import { addBreakerCommands } from './program/breaker.ts';
import { addCalibrateCommand } from './program/calibrate.ts';
import { addDiffCommand } from './program/diff.ts';
import { addDoctorCommand } from './program/doctor.ts';
import { addEvalCommand } from './program/eval.ts';
import { addHealthCommand } from './program/health.ts';
import { addProjectCommands } from './program/project.ts';
import { addProvisionCommand } from './program/provision.ts';
import { addReviewCommands } from './program/review.ts';
import { addTaskCommands } from './program/tasks.ts';

export function createProgram(): Command {
  const program = new Command('interlock')
    .description('A language model proposes. Your rules decide.')
    .version(packageVersion())
    .option('--project <dir>', 'the folder that holds interlock.yaml', '.')
    .option('--json', 'print results as JSON')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();

  addProjectCommands(program);
  addProvisionCommand(program);
  addReviewCommands(program);
  addCalibrateCommand(program);
  addBreakerCommands(program);
  addHealthCommand(program);
  addTaskCommands(program);
  addBackupCommands(program);
  addEvalCommand(program);
  addAskCommand(program);
  addDiffCommand(program);
  addDoctorCommand(program);
  return program;
}
