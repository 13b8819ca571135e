import type { TopicReport } from '@interlock/bus/kafka/admin';
import { provisionCluster, wordsFor, type ProvisionOptions } from '@interlock/jobs/provision';
import { loadSite } from '@interlock/project/site';
import { count, printable } from '@interlock/base/words';
import { terminal, print, type CommonOptions, type ExitCode } from '../terminal.ts';

export async function provision(options: ProvisionOptions & CommonOptions): Promise<ExitCode> {
  const { topics, acls } = await provisionCluster(loadSite(options.project, terminal), options);
  const lines = [
    ...(acls?.added ?? []).map((grant) => `Allowed ${wordsFor(grant)}.`),
    ...(acls?.removed ?? []).map((grant) => `No longer allowed ${wordsFor(grant)}.`),
    ...topics.flatMap(changesOf),
    `${count(topics.length, 'topic')}${acls ? ', the ACLs' : ''} and the store are ready.`,
  ];
  await print(
    options.json === true
      ? JSON.stringify({ topics, acls: acls ?? null })
      : printable(lines.join('\n')),
  );
  return 0;
}

function changesOf({ name, partitions, changes }: TopicReport): string[] {
  const words = {
    created: `Created ${name} with ${count(partitions, 'partition')}.`,
    partitions: `Grew ${name} to ${count(partitions, 'partition')}.`,
    'max.message.bytes': `Raised max.message.bytes of ${name}.`,
  };
  return changes.map((change) => words[change]);
}
