import { Option, type Command } from 'commander';
import { encodingOption, lazily, nowOption, withNamedProject } from './options.ts';

/** The commands of the analyst and of code review. */
export function addFeatureCommands(program: Command): void {
  program
    .command('ask')
    .description('answer a question about tables')
    .argument('[question]', 'in plain words; left out with --plan')
    .option(
      '--data <path>',
      "a file or a folder, in place of the scene's own; may be repeated",
      (path: string, earlier?: string[]) => [...(earlier ?? []), path],
    )
    .addOption(
      new Option('--dates <order>', 'how to read 01/02/2024').choices(['day-first', 'month-first']),
    )
    .addOption(
      new Option('--decimal <mark>', 'how to read 1,234 and 1.234').choices(['point', 'comma']),
    )
    .option('--sheet <name>', 'the sheet to read from a workbook')
    .addOption(encodingOption())
    .option('--out <dir>', 'write answer.csv, log.txt, plan.json and any charts and exports here')
    .option('--plan <file>', 'run a saved plan.json, with no model')
    .option('--scene <name>', 'the scene to use, if several have data')
    .addOption(nowOption())
    .action(lazily(() => import('../commands/ask.ts'), 'ask', withNamedProject));

  program
    .command('diff')
    .description('review a range of the git repository here, with no forge')
    .argument('<base>', 'the branch that the change would go into')
    .argument('[head]', "the change's last commit", 'HEAD')
    .addOption(
      new Option('--format <name>', 'how to print the review').choices(['text', 'json', 'sarif']),
    )
    .option('--scene <name>', 'the scene to use, if several review code')
    .action(lazily(() => import('../commands/diff.ts'), 'diff', withNamedProject));
}
