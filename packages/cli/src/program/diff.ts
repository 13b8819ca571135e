import { type Command, Option } from 'commander';
import { lazily, withNamedProject } from './options.ts';

export function addDiffCommand(program: Command): void {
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
