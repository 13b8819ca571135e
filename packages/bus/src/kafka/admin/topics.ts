import { setTimeout as sleep } from 'node:timers/promises';
import type { KafkaConfig } from '@interlock/config';
import { BusError } from '../../port.ts';
import { addressOf, type Address } from '../access.ts';
import { createTopic, type Cluster } from '../cluster.ts';
import { check, isRefusal, Refusal } from '../faults.ts';
import { isUntaken, setHighestLimit, SIZE_LIMIT, type SizeLimit } from '../size-limit.ts';

export interface TopicReport {
  readonly name: string;
  readonly partitions: number;
  readonly changes: readonly ('created' | 'partitions' | typeof SIZE_LIMIT)[];
  /** Why the topic takes less than Interlock's largest message, if the broker would not allow more. */
  readonly sizeRefusal?: string | undefined;
}

/** Kafka's codes for a kind of resource, and for a setting's source. */
const [TOPIC, SET_ON_TOPIC] = [2, 1];
const CHANGE_MS = 10_000;
const LOOK_EVERY_MS = 50;

/**
 * Creates a topic, or raises its partitions and its size limit. It lowers nothing.
 * With `createTopics` off, the topics are the operator's: it only looks, and a missing one has no partitions.
 */
export async function ensureTopic(
  cluster: Cluster,
  config: KafkaConfig,
  name: string,
): Promise<TopicReport> {
  const { controller, partitions } = await lookUp(cluster, name);
  if (!config.createTopics) return { name, partitions, changes: [] };

  const changes: TopicReport['changes'][number][] = [];
  let limit: SizeLimit;
  if (partitions === 0) {
    limit = await createTopic(cluster, controller, config, name);
    changes.push('created');
  } else {
    limit = await raiseSizeLimit(cluster, name).catch(unlessUntaken);
    if (limit.bytes !== undefined) changes.push(SIZE_LIMIT);
    if (partitions < config.partitions) {
      await addPartitions(cluster, controller, name, config.partitions);
      changes.push('partitions');
    }
  }
  if (partitions < config.partitions) await untilShown(cluster, name, config.partitions);
  return {
    name,
    partitions: Math.max(partitions, config.partitions),
    changes,
    sizeRefusal: limit.refusal?.reason,
  };
}

/** A missing topic has no partitions. */
async function lookUp(
  cluster: Cluster,
  name: string,
): Promise<{ controller: Address; partitions: number }> {
  const { brokers, controllerId, topicMetadata } = await cluster.askAny('Metadata', {
    topics: [name],
    allowAutoTopicCreation: false,
  });
  for (const { topicErrorCode } of topicMetadata.filter((each) => each.topicErrorCode !== 0)) {
    const refusal = new Refusal(topicErrorCode, `describe the topic "${name}"`);
    if (!isRefusal(refusal, 'UNKNOWN_TOPIC_OR_PARTITION')) throw refusal;
  }
  const controller = brokers.find(({ nodeId }) => nodeId === controllerId);
  return {
    controller: controller === undefined ? '' : addressOf(controller),
    partitions: topicMetadata[0]?.partitionMetadata.length ?? 0,
  };
}

/** Brokers hear of a change a moment after it is made, and services may start at once. */
async function untilShown(cluster: Cluster, name: string, partitions: number): Promise<void> {
  const giveUpAtMs = performance.now() + CHANGE_MS;
  while ((await lookUp(cluster, name)).partitions < partitions) {
    if (performance.now() > giveUpAtMs)
      throw new BusError('BUS_UNAVAILABLE', `Kafka does not show the topic "${name}" yet.`);
    await sleep(LOOK_EVERY_MS);
  }
}

async function addPartitions(
  cluster: Cluster,
  controller: Address,
  topic: string,
  count: number,
): Promise<void> {
  const { topicErrors } = await cluster.ask(controller, 'CreatePartitions', {
    topicPartitions: [{ topic, count }],
    timeout: CHANGE_MS,
  });
  for (const { errorCode, errorMessage } of topicErrors)
    check(errorCode, `add partitions to "${topic}"`, errorMessage);
}

async function raiseSizeLimit(cluster: Cluster, name: string): Promise<SizeLimit> {
  const topic = { type: TOPIC, name };
  const { resources } = await cluster.askAny('DescribeConfigs', { resources: [topic] });
  for (const { errorCode, errorMessage } of resources)
    check(errorCode, `show the settings of "${name}"`, errorMessage);
  const settings = resources.flatMap(({ configEntries }) => configEntries);
  const limit = settings.find(({ configName }) => configName === SIZE_LIMIT);

  // This request replaces all of a topic's own settings, so the operator's are sent back with it.
  const kept = settings
    .filter((each) => each !== limit && each.configSource === SET_ON_TOPIC)
    .map(({ configName, configValue }) => ({ name: configName, value: configValue }));
  return setHighestLimit(Number(limit?.configValue ?? 0), async (entry) => {
    const resource = { ...topic, configEntries: [...kept, entry] };
    const reply = await cluster.askAny('AlterConfigs', { resources: [resource] });
    for (const { errorCode, errorMessage } of reply.resources)
      check(errorCode, `set ${SIZE_LIMIT} on "${name}"`, errorMessage);
  });
}

/** A managed service may not show a topic's settings at all. */
function unlessUntaken(refusal: unknown): SizeLimit {
  if (isUntaken(refusal)) return { bytes: undefined, refusal };
  throw refusal;
}
