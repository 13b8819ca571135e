import type { Host } from '@interlock/base/host';
import { systemClock } from '@interlock/bus';
import {
  openKafkaAdmin,
  type Grant,
  type KafkaAdmin,
  type TopicReport,
} from '@interlock/bus/kafka/admin';
import { takesEvents } from '@interlock/connectors/settings';
import { topicNames } from '@interlock/wire';
import { resolveKafka } from '@interlock/engine/kafka';
import { withLifetime } from '@interlock/base/lifetime';
import { openStorage } from '@interlock/engine/stores';
import type { Site } from '@interlock/project/site';
import { readAcls } from '@interlock/engine/provision/acl-file';
import { patienceFor } from '@interlock/engine/provision/patience';
import { count } from '@interlock/base/words';
import { UsageError } from '@interlock/base/usage-error';

export interface ProvisionOptions {
  readonly acls?: string;
  readonly createTopics?: boolean;
  /** In seconds. */
  readonly wait: number;
}

export function provisionCluster(
  site: Site,
  options: ProvisionOptions,
): Promise<{
  topics: TopicReport[];
  acls: Awaited<ReturnType<KafkaAdmin['applyAcls']>> | undefined;
}> {
  const { bus, store, models, connections } = site.config;
  if (bus === undefined || store === undefined)
    throw new UsageError('Only a cluster is provisioned. Add bus and store to interlock.yaml.');
  const wanted = options.acls === undefined ? undefined : readAcls(options.acls);
  const kafka = resolveKafka(bus.kafka, { ...site, place: 'bus.kafka' });
  const createTopics = kafka.createTopics || options.createTopics === true;
  const names = topicNames(
    Object.keys(models),
    Object.entries(connections).flatMap(([name, each]) => (takesEvents(each) ? name : [])),
  );
  const patiently = patienceFor(options.wait * 1_000, systemClock, site.host.say);

  return withLifetime(async (life) => {
    const admin = await patiently(() => openKafkaAdmin({ ...kafka, createTopics }));
    life.onClose('bus', () => admin.close());
    const acls = wanted && (await patiently(() => admin.applyAcls(wanted, names)));
    for (const grant of acls?.wider ?? [])
      site.host.say(
        `warning: Kafka also allows ${wordsFor(grant)}. That is not this project's to remove.`,
      );
    const topics = await Promise.all(names.map((name) => patiently(() => admin.ensureTopic(name))));
    review(topics, site.host);
    await patiently(() => openStorage(life, site));

    return { topics, acls };
  });
}

function review(topics: readonly TopicReport[], { say }: Host): void {
  const missing = topics.filter(({ partitions }) => partitions === 0).map(({ name }) => name);
  if (missing.length > 0)
    throw new UsageError(
      `create_topics is false, and Kafka lacks ${count(missing.length, 'topic')}: ${missing.join(', ')}. ` +
        'Create them, or pass --create-topics.',
    );
  const capped = topics.filter(({ sizeRefusal }) => sizeRefusal !== undefined);
  if (capped[0] === undefined) return;
  say(
    `warning: Kafka would not raise max.message.bytes to 17 MiB on ${count(capped.length, 'topic')} ` +
      `(${capped[0].sizeRefusal ?? ''}). A message above their limit will be refused.`,
  );
}

export function wordsFor({ principal, operation, resource, name, pattern }: Grant): string {
  const what = pattern === 'prefixed' ? `every ${resource} under` : `the ${resource}`;
  return `${principal} ${operation} on ${what} "${name}"`;
}
