import kafkajs from 'kafkajs';
import { MongoClient } from 'mongodb';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { send, systemClock } from '../../packages/bus/src/index.ts';
import {
  asAdmin,
  client,
  configFor,
  open as openBus,
} from '../../packages/bus/src/kafka/testing/given.ts';
import { Answer, filled, Prompt, Proposal, topics } from '../../packages/wire/src/index.ts';
import { startInference } from '../../services/inference/src/index.ts';
import { startKafka } from '../stack/kafka.ts';
import { startMongodb } from '../stack/mongodb.ts';
import { freePort } from '../stack/server.ts';
import { sharedServers } from '../stack/shared.ts';
import { until } from '../support/cluster.ts';
import { createProject } from '../support/project.ts';

const USERS = { job: 'job-secret', pool: 'pool-secret' };
const acl = (resource, name, ...operations) => {
  return { principal: 'User:pool', resource, name, pattern: 'literal', operations };
};
const open = sharedServers();
let secured;
let projects = 0;

beforeAll(async () => {
  secured = await startKafka({ security: { users: USERS } });
  // Just the rights that the manual asks for.
  const { AclOperationTypes: may, AclResourceTypes: kinds } = kafkajs;
  const job = { principal: 'User:job', host: '*', permissionType: 3, resourcePatternType: 3 };
  const rights = [may.CREATE, may.ALTER, may.DESCRIBE_CONFIGS, may.ALTER_CONFIGS]
    .map((operation) => ({ resourceType: kinds.TOPIC, resourceName: '*', operation }))
    .concat({ resourceType: kinds.CLUSTER, resourceName: 'kafka-cluster', operation: may.ALTER });
  await asAdmin(secured, (admin) =>
    admin.createAcls({ acl: rights.map((each) => ({ ...job, ...each })) }),
  );
});
afterAll(() => secured.stop('SIGKILL'));

const loginOf = (username, password = USERS[username]) => ({
  brokers: secured.secured.saslBrokers,
  ssl: { ca: secured.secured.ca },
  sasl: { mechanism: 'scram-sha-512', username, password },
});

/** A project with no scene, and a prefix and a database of its own. */
function given(kafka, mongodbUrl = open.mongodb.url) {
  const name = `p${Date.now()}${(projects += 1)}`;
  const project = createProject();
  onTestFinished(project.remove);
  function start({ acls, wait = 60, creates = true, ...settings } = {}) {
    project.write({
      'interlock.yaml': {
        models: { main: { provider: 'openai', model: 'm', api_key: '${NEVER_SET}' } },
        connections: { desk: { type: 'kafka', topic: 'tickets' } },
        bus: {
          kafka: {
            topic_prefix: `${name}.`,
            create_topics: false,
            partitions: 1,
            ...kafka,
            ...settings,
          },
        },
        store: { mongodb: { url: `${mongodbUrl}/${name}` } },
      },
      'acls.json': acls ?? [],
    });
    const flags = ['--json', '--wait', String(wait), ...(acls ? ['--acls', 'acls.json'] : [])];
    return project.start(['provision', ...flags, ...(creates ? ['--create-topics'] : [])]);
  }
  return { name, start, provision: (options) => start(options).ended };
}

it('creates every topic, fixes one that exists, grows them, and migrates the store', async () => {
  const { name, provision } = given(loginOf('job'));
  const configEntries = [{ name: 'retention.ms', value: '77000000' }];
  await asAdmin(secured, (admin) =>
    admin.createTopics({
      topics: [{ topic: `${name}.tasks`, numPartitions: 3, configEntries }],
      waitForLeaders: false,
    }),
  );

  const [first] = (await provision()).lines;
  const [grown] = (await provision({ partitions: 2 })).lines;

  expect(first.topics.map((topic) => topic.name.slice(name.length + 1)).sort()).toEqual(
    ['tasks', 'waiting.main', 'turns', 'prompts.main', 'proposals.main', 'recalls', 'verdicts']
      .concat('tallies', 'effects', 'alerts', 'outcomes', 'parked', 'events.desk')
      .sort(),
  );
  expect(first.topics.slice(0, 2).map(({ changes }) => changes)).toEqual([
    ['max.message.bytes'],
    ['created'],
  ]);
  expect(grown.topics.slice(0, 2)).toMatchObject([
    { partitions: 3, changes: [] },
    { partitions: 2, changes: ['partitions'] },
  ]);
  const configNames = ['max.message.bytes', 'retention.ms'];
  const { resources } = await asAdmin(secured, (admin) =>
    admin.describeConfigs({ resources: [{ type: 2, name: `${name}.tasks`, configNames }] }),
  );
  expect(resources[0].configEntries.map(({ configValue }) => configValue).sort()).toEqual([
    '17825792',
    '77000000',
  ]);
  const mongo = new MongoClient(open.mongodb.url);
  onTestFinished(() => mongo.close());
  expect(await mongo.db(name).collection('meta').countDocuments({ _id: 'format' })).toBe(1);
});

it('changes no topic when create_topics is false, and names those that are missing', async () => {
  const { name, provision } = given(loginOf('job'));
  const unmade = await provision({ creates: false });
  expect(unmade).toMatchObject({ code: 2, stderr: expect.stringContaining(`${name}.tasks, `) });
  expect(await asAdmin(secured, (admin) => admin.listTopics())).not.toContain(`${name}.tasks`);

  await provision();
  const [{ topics: found }] = (await provision({ creates: false, partitions: 2 })).lines;
  for (const topic of found) expect(topic).toMatchObject({ partitions: 1, changes: [] });
});

it('leaves a principal the listed rights under the prefix, and those it has elsewhere', async () => {
  const { name, provision } = given(loginOf('job'));
  const kept = [acl('topic', `${name}.prompts.main`, 'Read'), acl('group', `${name}.g`, 'Read')];
  await provision({
    acls: [...kept, acl('topic', `${name}.tasks`, 'Write'), acl('topic', 'orders', 'Read')],
  });

  const [{ acls }] = (await provision({ acls: kept })).lines;

  expect(acls).toMatchObject({ added: [], removed: [{ name: `${name}.tasks` }], wider: [] });
  const any = { resourceType: 1, resourcePatternType: 1, operation: 1, permissionType: 1 };
  const { resources } = await asAdmin(secured, (admin) =>
    admin.describeAcls({ ...any, principal: 'User:pool' }),
  );
  expect(resources.map(({ resourceName }) => resourceName).sort()).toEqual([
    'orders',
    `${name}.g`,
    `${name}.prompts.main`,
  ]);
});

it("gives inference all that it needs in a pool's three rights", async (test) => {
  const { name, provision } = given(loginOf('job'));
  const [prompts, proposals] = [`${name}.prompts.main`, `${name}.proposals.main`];
  await provision({
    acls: [
      acl('topic', prompts, 'Read'),
      acl('group', prompts, 'Read'),
      acl('topic', proposals, 'Write'),
    ],
  });
  const config = configFor(secured, { topicPrefix: `${name}.`, createTopics: false });
  const trusted = await openBus(test, config);
  const zone = await openBus(test, { ...config, ...loginOf('pool') });
  const pool = { answer: async () => filled(Answer, { text: 'Yes.' }) };
  await startInference({ bus: zone, clock: systemClock, pool }, 'main', 1);
  const producer = client(secured).producer({ createPartitioner: () => () => 0 });
  await producer.connect();
  onTestFinished(() => producer.disconnect());
  const headers = Object.fromEntries(Array.from({ length: 65 }, (_, at) => [`h${at}`, '']));
  const heard = [];

  await producer.send({ topic: proposals, messages: [{ value: 'unreadable', headers }] });
  await trusted.publish('prompts.main', { key: 'garbled', value: Uint8Array.of(0x0a, 0xff) });
  await send(trusted, topics.prompts('main'), 't1', filled(Prompt, { taskId: 't1', nonce: 'n' }));
  await trusted.subscribe(
    'proposals.main',
    1,
    async ({ value }) => void heard.push(Proposal.decode(value)),
  );
  await until('both are heard', () => heard.length === 2);
  await until('the pool has committed', await trusted.mark('prompts.main'));
  await zone.ping();

  expect(heard).toMatchObject([
    { taskId: 'garbled', givenUp: { position: '0@0' } },
    { taskId: 't1', answer: { text: 'Yes.' } },
  ]);
  expect([zone.failures, trusted.failures]).toEqual([[], []]);
  expect(trusted.notices).toEqual([expect.stringMatching(/0@0 .* It is skipped/)]);
});

it.each([
  ['a broker with no authorizer', () => ({ brokers: open.kafka.brokers }), /has no authorizer/],
  ['a login with no right', () => loginOf('pool'), /list its ACLs: CLUSTER_AUTHORIZATION_FAILED/],
  ['a wrong password', () => loginOf('job', 'wrong'), /refused the login/],
])('names %s at once', async (_, kafka, words) => {
  const { code, stderr } = await given(kafka()).provision({ acls: [acl('topic', 'a', 'Read')] });

  expect([code, stderr]).toEqual([2, expect.stringMatching(words)]);
  expect(stderr).not.toContain('Trying again');
});

it('waits for a server that is starting, within its bound', async () => {
  const [port, silentPort] = [await freePort(), await freePort()];
  const late = given(loginOf('job'), `mongodb://127.0.0.1:${port}`).start();
  const never = given({ brokers: [`127.0.0.1:${silentPort}`] }).provision({ wait: 1 });
  await until('it waits', () => late.output.stderr.includes('Trying again'));
  const mongodb = await startMongodb({ port });
  onTestFinished(() => mongodb.stop('SIGKILL'));

  expect(await late.ended).toMatchObject({ code: 0 });
  expect(await never).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/Trying again\.\nerror: Cannot reach Kafka/),
  });
});
