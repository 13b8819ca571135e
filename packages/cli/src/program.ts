import { Command } from 'commander';
import { packageVersion } from '@interlock/base/install';
import { addAutomationCommands } from './program/automation.ts';
import { addDoctorCommand } from './program/doctor.ts';
import { addEvalCommand } from './program/eval.ts';
import { addFeatureCommands } from './program/features.ts';
import { addProjectCommands } from './program/project.ts';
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
  addReviewCommands(program);
  addAutomationCommands(program);
  addTaskCommands(program);
  addEvalCommand(program);
  addFeatureCommands(program);
  addDoctorCommand(program);
  return program;
}
