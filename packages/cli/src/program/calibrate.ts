import type { Command } from 'commander';
import { encodingOption, lazily, nowOption } from './options.ts';

export function addCalibrateCommand(program: Command): void {
  program
    .command('calibrate')
    .description("find the thresholds for a scene's error ceiling; run again, it resumes")
    .argument('<scene>', 'a scene with an error_ceiling')
    .argument('<file>', 'labelled cases, drawn at random from real traffic')
    .option(
      '--up-to <model>',
      'calibrate the chain only this far, and give those models the whole ceiling',
    )
    .option('--sheet <name>', 'the sheet to read from a workbook')
    .addOption(encodingOption())
    .addOption(nowOption())
    .action(lazily(() => import('../commands/calibrate.ts'), 'calibrate'));
}
