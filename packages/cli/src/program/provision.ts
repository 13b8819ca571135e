import { type Command, InvalidArgumentError } from 'commander';
import type { ProvisionOptions } from '../commands/provision.ts';
import { withCommon } from './options.ts';

export function addProvisionCommand(program: Command): void {
  program
    .command('provision')
    .description("create a cluster's topics, apply its ACLs and migrate its store")
    .option('--acls <file>', "a JSON list of the Kafka principals' rights")
    .option('--create-topics', 'create and grow the topics, though create_topics is false')
    .option('--wait <seconds>', 'how long servers that are starting may take', parseSeconds, 120)
    .action(async (options: ProvisionOptions) => {
      process.exitCode = await (
        await import('../commands/provision.ts')
      ).provision(withCommon(program, options));
    });
}

function parseSeconds(text: string): number {
  if (/^\d{1,4}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 9999.');
}
