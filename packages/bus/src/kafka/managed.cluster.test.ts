import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { kafkaClasspath, startKafka } from '../../../../test/stack/kafka.ts';
import { scratchDir } from '../../../../test/stack/server.ts';
import { openKafkaAdmin } from './admin/index.ts';
import { asAdmin, configFor, envelope, open, WAIT } from './testing/given.ts';

let kafka;

// A real broker with Confluent Cloud's cap on a message, and Event Hubs' on a request.
beforeAll(async () => {
  const dir = scratchDir('kafka');
  const policy = join(import.meta.dirname, 'testing/Capped.java');
  execFileSync('javac', ['-proc:none', '-cp', await kafkaClasspath(), '-d', dir, policy]);
  const settings = {
    'create.topic.policy.class.name': 'Capped',
    'alter.config.policy.class.name': 'Capped',
    'socket.request.max.bytes': 1_046_528,
  };
  kafka = await startKafka({ dir, more: { settings, classpath: [dir] } });
});
afterAll(() => kafka?.stop('SIGKILL'));

async function givenAdmin(changes) {
  const config = configFor(kafka, { partitions: 1, ...changes });
  const admin = await openKafkaAdmin(config);
  onTestFinished(() => admin.close());
  return { ...admin, prefix: config.topicPrefix };
}

async function sizeLimitOf(name) {
  const resources = [{ type: 2, name, configNames: ['max.message.bytes'] }];
  const reply = await asAdmin(kafka, (admin) => admin.describeConfigs({ resources }));
  return Number(reply.resources[0].configEntries[0].configValue);
}

it("gives topics the highest size limit that the broker takes, with the broker's words", async () => {
  const { ensureTopic, prefix } = await givenAdmin();
  const topics = [{ topic: `${prefix}old`, numPartitions: 1 }];
  await asAdmin(kafka, (admin) => admin.createTopics({ topics, waitForLeaders: false }));
  const sizeRefusal = expect.stringContaining('17825792 exceeded max limit');

  expect(await ensureTopic('new')).toMatchObject({ changes: ['created'], sizeRefusal });
  expect(await ensureTopic('old')).toMatchObject({ changes: ['max.message.bytes'], sizeRefusal });
  expect(await ensureTopic('fixed')).toMatchObject({ changes: ['created'], sizeRefusal });
  expect(await ensureTopic('fixed')).toMatchObject({ changes: [], sizeRefusal });
  for (const name of ['new', 'old'])
    await vi.waitFor(async () => expect(await sizeLimitOf(prefix + name)).toBe(8 << 20), WAIT);
  await expect(ensureTopic('banned')).rejects.toThrow(
    /POLICY_VIOLATION.*"Ask the platform team\."/,
  );
});

it('refuses only the message that the broker hangs up on', async (test) => {
  const bus = await open(test, configFor(kafka));
  await bus.publish('a', envelope('first'));

  const sizes = [2 << 20, 100, 1_000_000];
  const results = await Promise.allSettled(
    sizes.map((size) => bus.publish('a', envelope('k', size))),
  );

  expect(results.map(({ reason }) => reason?.code)).toEqual(['BUS_REFUSED', undefined, undefined]);
});
