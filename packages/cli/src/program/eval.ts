import { type Command, InvalidArgumentError } from 'commander';
import { encodingOption, lazily, nowOption, wholeNumber } from './options.ts';

const MAX_REPEAT = 100;

export function addEvalCommand(program: Command): void {
  program
    .command('eval')
    .description("run a scene's cases, with no effects")
    .argument('[scene]', "the scene's name (default: every scene with evals.jsonl or evals.csv)")
    .option('--cases <file>', 'other cases, in any file that `run` reads; - is standard input')
    .option('--sheet <name>', 'the sheet to read from a workbook')
    .addOption(encodingOption())
    .option(
      '--repeat <n>',
      'run each case this often, up to 100; it must pass every time',
      wholeNumber(1, MAX_REPEAT, 'whole number'),
      1,
    )
    .option(
      '--pass-mark <share>',
      "the share of each scene's cases that must pass, as 0.9 or 90%",
      parseShare,
      1,
    )
    .option(
      '--baseline <file>',
      'name the cases that regressed or were mended since an earlier --json result',
    )
    .option(
      '--junit <file>',
      'also write JUnit XML: a suite for each scene, with bad rows as errors',
    )
    .addOption(nowOption())
    .action(lazily(() => import('../commands/eval.ts'), 'evaluate'));
}

function parseShare(text: string): number {
  const [, digits, isPercent] = /^(\d*\.?\d+) ?(%)?$/.exec(text) ?? [];
  // Dividing by 100 would round a second time.
  const share = Number(`${digits}e${isPercent ? -2 : 0}`);
  if (share <= 1) return share;
  throw new InvalidArgumentError('Give a share from 0 to 1, or from 0% to 100%.');
}
