import type { KafkaConfig } from '@interlock/config';
import { BusError } from '../port.ts';
import { addressOf, readAccess, type Address } from './access.ts';
import { check, isOutage, isRefusal, Refusal } from './faults.ts';
import { createLinks, type Links } from './links.ts';
import type { Api, Replies } from './protocol.ts';
import { setHighestLimit, type SizeLimit } from './size-limit.ts';

/** How soon added partitions are noticed. */
const LEADERS_LAST_MS = 60_000;

/** The brokers of one Kafka cluster, and the partitions that each leads. */
export interface Cluster extends Links {
  /** Separate connections, for requests that block. */
  links(): Links;
  askAny<A extends Api>(api: A, fields: object, withinMs?: number): Promise<Replies[A]>;
  /** Each partition's leader. Creates the topic if it is missing and that is allowed. */
  leaders(topic: string): Promise<readonly Address[]>;
  /** After a failure, since a leader may have moved. */
  forget(topic: string): void;
  coordinator(groupId: string): Promise<Address>;
}

export async function openCluster(config: KafkaConfig): Promise<Cluster> {
  const access = await readAccess(config);
  const links = createLinks(access);
  const known = new Map<string, { leaders: Promise<Address[]>; untilMs: number }>();
  let advertised: Address[] = [];
  let lastHeard: Address | undefined;

  async function askAny<A extends Api>(
    api: A,
    fields: object,
    withinMs?: number,
  ): Promise<Replies[A]> {
    const all = lastHeard === undefined ? new Set([...access.seeds, ...advertised]) : [lastHeard];
    const asked = [...all].map(async (to) => ({
      to,
      reply: await links.ask(to, api, fields, withinMs),
    }));
    try {
      const { to, reply } = await Promise.any(asked);
      lastHeard = to;
      return reply;
    } catch (error) {
      lastHeard = undefined;
      const errors: unknown[] = (error as AggregateError).errors;
      throw errors.find((each) => !isOutage(each)) ?? errors[0];
    }
  }

  async function describe(topic: string): Promise<Replies['Metadata']> {
    const reply = await askAny('Metadata', { topics: [topic], allowAutoTopicCreation: false });
    advertised = reply.brokers.map(addressOf);
    return reply;
  }

  async function findLeaders(topic: string): Promise<Address[]> {
    const { brokers, controllerId, topicMetadata } = await describe(topic);
    const addresses = new Map(brokers.map((node) => [node.nodeId, addressOf(node)]));
    const [{ topicErrorCode, partitionMetadata } = { topicErrorCode: -1, partitionMetadata: [] }] =
      topicMetadata;
    if (topicErrorCode !== 0) {
      const refusal = new Refusal(topicErrorCode, `describe the topic "${topic}"`);
      if (isRefusal(refusal, 'UNKNOWN_TOPIC_OR_PARTITION'))
        await create(topic, addresses.get(controllerId) ?? '');
      // A new topic takes a moment to appear, so the caller asks again.
      throw refusal;
    }
    return partitionMetadata
      .toSorted((a, b) => a.partitionId - b.partitionId)
      .map(({ leader }) => addresses.get(leader) ?? '');
  }

  async function create(topic: string, controller: Address): Promise<void> {
    if (!config.createTopics)
      throw new BusError(
        'BUS_MISCONFIGURED',
        `Kafka has no topic "${topic}", and Interlock is not set to create it. Create it (\`interlock provision --create-topics\` creates Interlock's own), or correct its name.`,
      );
    await createTopic(links, controller, config, topic);
  }

  try {
    // Any topic will do. This needs no right, but does need a login, and names the brokers.
    await describe('interlock');
    const reached = advertised.map((to) => links.ask(to, 'ApiVersions', {}));
    await Promise.any(reached).catch(() => reached[0]);
  } catch (error) {
    links.close();
    throw isOutage(error)
      ? new BusError('BUS_MISCONFIGURED', error.message, { cause: error })
      : error;
  }

  return {
    ...links,
    links: () => createLinks(access),
    askAny,
    leaders(topic) {
      const cached = known.get(topic);
      if (cached && performance.now() < cached.untilMs) return cached.leaders;
      const entry = { leaders: findLeaders(topic), untilMs: Infinity };
      known.set(topic, entry);
      entry.leaders.then(
        () => (entry.untilMs = performance.now() + LEADERS_LAST_MS),
        () => known.delete(topic),
      );
      return entry.leaders;
    },
    forget(topic) {
      // A look-up that is under way is fresh, and a thousand failed publishes share it.
      if (known.get(topic)?.untilMs !== Infinity) known.delete(topic);
    },
    async coordinator(groupId) {
      const { errorCode, coordinator } = await askAny('GroupCoordinator', { groupId });
      check(errorCode, `find the group "${groupId}"`);
      return addressOf(coordinator);
    },
  };
}

/** With the highest size limit that the broker takes, or else with its default. */
export async function createTopic(
  links: Links,
  controller: Address,
  config: KafkaConfig,
  topic: string,
): Promise<SizeLimit> {
  const { partitions: numPartitions, replicationFactor = -1 } = config;
  async function createWith(...configEntries: object[]): Promise<void> {
    const { topicErrors } = await links.ask(controller, 'CreateTopics', {
      topics: [{ topic, numPartitions, replicationFactor, configEntries }],
      timeout: 10_000,
    });
    for (const { errorCode, errorMessage } of topicErrors)
      check(errorCode, `create the topic "${topic}"`, errorMessage);
  }
  const limit = await setHighestLimit(0, createWith);
  if (limit.bytes === undefined) await createWith();
  return limit;
}
