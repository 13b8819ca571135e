import type { Command } from 'commander';
import type { CalibrateOptions } from '../commands/calibrate.ts';
import { encodingOption, nowOption, withCommon } from './options.ts';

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
    .action(async (scene: string, file: string, options: CalibrateOptions) => {
      const { calibrate } = await import('../commands/calibrate.ts');
      process.exitCode = await calibrate(scene, file, withCommon(program, options));
    });
}
