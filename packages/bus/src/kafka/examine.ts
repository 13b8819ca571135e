// Kafka checks a right before it looks for the partition or the member. So a request about one that
// cannot exist is told whether it is allowed, and reads, writes and joins nothing.
import type { KafkaConfig } from '@interlock/config';
import { addressOf, type Address } from './access.ts';
import { openCluster, type Cluster } from './cluster.ts';
import { check, isRefusal, patiently, Refusal } from './faults.ts';

const NO_PARTITION = 2 ** 31 - 1;

/** `hidden`: the user has no right on it at all, and is not told whether it exists. */
export type TopicState = 'present' | 'creatable' | 'missing' | 'hidden';

/** Takes whole names, and changes nothing. */
export interface KafkaSurvey {
  readonly stateOf: (topic: string) => Promise<TopicState>;
  readonly mayRead: (topic: string) => Promise<boolean>;
  readonly mayWrite: (topic: string) => Promise<boolean>;
  readonly mayJoin: (group: string) => Promise<boolean>;
  close(): void;
}

export async function surveyKafka(config: KafkaConfig): Promise<KafkaSurvey> {
  const cluster = await openCluster(config);
  return {
    stateOf: (topic) => stateOf(cluster, config, topic),
    async mayRead(topic) {
      const partitions = [{ partition: NO_PARTITION, fetchOffset: 0, maxBytes: 0 }];
      const limits = { maxWaitTime: 0, minBytes: 0, maxBytes: 0 };
      const request = { replicaId: -1, ...limits, topics: [{ topic, partitions }] };
      return areAllowed((await cluster.askAny('Fetch', request)).partitions);
    },
    async mayWrite(topic) {
      const topicData = [{ topic, partitions: [{ partition: NO_PARTITION, messages: [] }] }];
      const { topics } = await cluster.askAny('Produce', { acks: 1, timeout: 1_000, topicData });
      return areAllowed(topics.flatMap(({ partitions }) => partitions));
    },
    mayJoin: (group) => mayJoin(cluster, group),
    close: () => cluster.close(),
  };
}

const is = (errorCode: number, type: string): boolean =>
  errorCode !== 0 && new Refusal(errorCode, '').type === type;

const areAllowed = (answers: readonly { errorCode: number }[]): boolean =>
  !answers.some(({ errorCode }) => is(errorCode, 'TOPIC_AUTHORIZATION_FAILED'));

async function stateOf(cluster: Cluster, config: KafkaConfig, topic: string): Promise<TopicState> {
  const { brokers, controllerId, topicMetadata } = await cluster.askAny('Metadata', {
    topics: [topic],
    allowAutoTopicCreation: false,
  });
  const errorCode = topicMetadata[0]?.topicErrorCode ?? -1;
  if (!areAllowed([{ errorCode }])) return 'hidden';
  if (!is(errorCode, 'UNKNOWN_TOPIC_OR_PARTITION')) {
    check(errorCode, `describe the topic "${topic}"`);
    return 'present';
  }
  const [controller = ''] = brokers.filter(({ nodeId }) => nodeId === controllerId).map(addressOf);
  const isCreatable = config.createTopics && (await mayCreate(cluster, controller, config, topic));
  return isCreatable ? 'creatable' : 'missing';
}

async function mayCreate(
  cluster: Cluster,
  controller: Address,
  { partitions: numPartitions, replicationFactor = -1 }: KafkaConfig,
  topic: string,
): Promise<boolean> {
  const { topicErrors } = await cluster.ask(controller, 'CreateTopics', {
    topics: [{ topic, numPartitions, replicationFactor }],
    validateOnly: true,
    timeout: 5_000,
  });
  if (!areAllowed(topicErrors)) return false;
  for (const { errorCode, errorMessage } of topicErrors) {
    if (!is(errorCode, 'TOPIC_ALREADY_EXISTS'))
      check(errorCode, `create the topic "${topic}"`, errorMessage);
  }
  return true;
}

async function mayJoin(cluster: Cluster, groupId: string): Promise<boolean> {
  try {
    // A new cluster takes a moment to give a group its coordinator.
    const coordinator = await patiently(() => cluster.coordinator(groupId));
    const { errorCode } = await cluster.ask(coordinator, 'Heartbeat', {
      groupId,
      groupGenerationId: -1,
      memberId: 'no-such-member',
    });
    return !is(errorCode, 'GROUP_AUTHORIZATION_FAILED');
  } catch (error) {
    if (isRefusal(error, 'GROUP_AUTHORIZATION_FAILED')) return false;
    throw error;
  }
}
