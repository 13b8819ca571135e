import type { Command } from 'commander';
import { lazily, wholeNumber } from './options.ts';

export function addProvisionCommand(program: Command): void {
  program
    .command('provision')
    .description("create a cluster's topics, apply its ACLs and migrate its store")
    .option('--acls <file>', "a JSON list of the Kafka principals' rights")
    .option('--create-topics', 'create and grow the topics, though create_topics is false')
    .option(
      '--wait <seconds>',
      'how long servers that are starting may take',
      wholeNumber(0, 9_999),
      120,
    )
    .action(lazily(() => import('../commands/provision.ts'), 'provision'));
}
