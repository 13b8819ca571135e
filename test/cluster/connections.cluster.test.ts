import { Kafka, logLevel, Partitioners } from 'kafkajs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { BILLING } from '../e2e/given.ts';
import { sharedServers } from '../stack/shared.ts';
import { createCluster, until } from '../support/cluster.ts';
import { onStub, triageFiles } from '../support/project.ts';
import { failureCase } from '../support/shared-data.ts';
import { startStubModel } from '../support/stub-model.ts';

const TOPIC = `tickets-${Date.now()}`;
const EVENTS = [{ input: { text: '{{ has(event.late) ? event.text : "hello" }}' } }];
const servers = sharedServers();
let stub, cluster, producer;

const idsOf = async (status) => (await cluster.store.journals.list({ status, limit: 1_000 })).ids;
const parked = async () => (await cluster.run(['retry', '--json'])).lines;

beforeAll(async () => {
  stub = await startStubModel(() => BILLING);
  const files = triageFiles(onStub(stub));
  files['interlock.yaml'].connections = {
    desk: { type: 'kafka', topic: TOPIC, events: EVENTS },
    tick: { type: 'schedule', cron: '*/2 * * * * *', input: { text: 'It is {{ event.time }}.' } },
  };
  cluster = await createCluster(servers, files);
  await cluster.admin.connect();
  await cluster.admin.createTopics({
    topics: [{ topic: TOPIC, numPartitions: 1 }],
    waitForLeaders: false,
  });
  await cluster.run(['deploy']);
  await Promise.all([cluster.serveAll(), cluster.serve('gateway')]);
  const kafka = new Kafka({ brokers: servers.kafka.brokers, logLevel: logLevel.NOTHING });
  producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
  await producer.connect();
});

afterAll(async () => {
  await Promise.all([producer?.disconnect(), cluster?.stop()]);
  stub?.close();
  expect(cluster.crashes).toEqual([]);
});

it("parks a user's poison records with bytes, offset and reason, and finishes the rest", async (context) => {
  const { partition0 } = failureCase(context, 'kafka-poison');
  const valueOf = (record) =>
    record.rawHex ? Buffer.from(record.rawHex, 'hex') : record.id ? JSON.stringify(record) : null;
  await producer.send({
    topic: TOPIC,
    messages: partition0.map((record) => ({ value: valueOf(record) })),
  });

  await until(
    'both are committed',
    async () => (await idsOf('committed')).filter((id) => /^desk:t[12]$/.test(id)).length === 2,
  );
  await until('both are parked', async () => (await parked()).length === 2);
  expect((await parked()).sort((a, b) => a.position.localeCompare(b.position))).toMatchObject([
    {
      position: `${TOPIC}/0@1`,
      value_base64: 'Cv//',
      reason: expect.stringContaining('not valid JSON'),
    },
    { position: `${TOPIC}/0@2`, value_base64: '', reason: expect.stringContaining('no value') },
  ]);
});

it('takes a parked record again once its rule is fixed', async () => {
  await producer.send({ topic: TOPIC, messages: [{ value: '{"id": "late", "late": true}' }] });
  const find = async () => (await parked()).find(({ reason }) => reason.includes('event.text'));
  await until('it is parked', find);

  const { connections } = cluster.config;
  cluster.write({
    'interlock.yaml': {
      ...cluster.config,
      connections: { ...connections, desk: { type: 'kafka', topic: TOPIC } },
    },
  });
  for (const gateway of cluster.replicasOf('gateway'))
    await gateway.stop().then(() => cluster.serve('gateway'));
  await cluster.run(['retry', (await find()).id]);

  await until('it is committed', async () => (await idsOf('committed')).includes('desk:late'));
  expect(await find()).toBeUndefined();
});

it('parks an undecodable message on its own topics', async () => {
  await cluster.bus.publish('verdicts', { key: 'bad', value: Uint8Array.of(0x0a, 0xff, 0xff) });
  await until('it is parked', async () =>
    (await parked()).some(({ topic, key }) => topic === 'verdicts' && key === 'bad'),
  );
});

it('submits every tick of a schedule once, across two gateways', async () => {
  const ticks = async () => (await idsOf('committed')).filter((id) => id.startsWith('tick:'));
  await until('five ticks are committed', async () => (await ticks()).length >= 5);
  const times = (await ticks())
    .map((id) => id.slice('tick:'.length))
    .sort()
    .slice(0, 3);

  expect(times.map((time) => Date.parse(time) - Date.parse(times[0]))).toEqual([0, 2_000, 4_000]);
  // Both gateways may set the one task going, and a model call may then repeat.
  const callsFor = (time) =>
    stub.requests.filter(({ messages }) => messages[1].content.includes(time));
  for (const time of times) expect([1, 2]).toContain(callsFor(time).length);
});
