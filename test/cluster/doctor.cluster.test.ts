import { Kafka, logLevel } from 'kafkajs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startKafka } from '../stack/kafka.ts';
import { startPostgres } from '../stack/postgres.ts';
import { freePort } from '../stack/server.ts';
import { sharedServers } from '../stack/shared.ts';
import { createProject, onStub, triageFiles } from '../support/project.ts';
import { answer, startStubModel } from '../support/stub-model.ts';

const USERS = { admin: 'admin-secret', pool: 'pool-secret' };
const open = sharedServers({ withQdrant: true });
let secured, postgres, stub;

beforeAll(async () => {
  [secured, postgres, stub] = await Promise.all([
    startKafka({ security: { users: USERS } }),
    startPostgres(),
    startStubModel(() => ({ content: answer('constrained'), probability: 0.9 })),
  ]);
});
afterAll(() => Promise.all([secured.stop('SIGKILL'), postgres.stop('SIGINT'), stub.close()]));

const loginOf = (username, password = USERS[username]) => ({
  brokers: secured.secured.saslBrokers,
  ssl: { ca: secured.secured.ca },
  sasl: { mechanism: 'scram-sha-512', username, password },
  partitions: 1,
});

function given(config, files = {}) {
  const project = createProject({
    ...triageFiles(),
    'interlock.yaml': { models: { main: onStub(stub) }, ...config },
    ...files,
  });
  onTestFinished(project.remove);
  async function doctor(args = [], env = {}) {
    const { code, lines, stdout, stderr } = await project.run(['doctor', '--json', ...args], {
      env,
    });
    const found = lines[0].tests.map(({ name, status, detail }) => [name, `${status}: ${detail}`]);
    return { code, ...Object.fromEntries(found), output: stdout + stderr };
  }
  return { ...project, doctor };
}

async function withAdmin(work) {
  const admin = new Kafka({ brokers: secured.brokers, logLevel: logLevel.NOTHING }).admin();
  return work(admin).finally(() => admin.disconnect());
}

it('passes a sound cluster, and creates no topic', async () => {
  const name = `d${Date.now()}`;
  await withAdmin((admin) =>
    admin.createTopics({ topics: [{ topic: 'in' }], waitForLeaders: false }),
  );
  const { doctor } = given({
    bus: { kafka: { ...loginOf('admin'), topic_prefix: `${name}.` } },
    store: { mongodb: { url: `${open.mongodb.url}/${name}` } },
    vectors: { qdrant: { url: open.qdrant.url, collection: name } },
    connections: {
      db: { type: 'postgres', url: postgres.url },
      in: { type: 'kafka', topic: 'in' },
    },
  });

  expect(await doctor()).toMatchObject({
    code: 0,
    'models.main': expect.stringMatching(/^ok/),
    'bus.kafka': expect.stringMatching(/^ok: .* 13 topics will be created/),
    'store.mongodb': expect.stringMatching(/^warning: The replica set takes writes.* deploy/),
    'vectors.qdrant': expect.stringMatching(/^ok: .* no index yet/),
    embedder: expect.stringMatching(/^ok: .* 384 numbers/),
    'connections.db': expect.stringMatching(/^ok/),
    'connections.in': expect.stringMatching(/^ok/),
  });
  expect((await withAdmin((admin) => admin.listTopics())).join()).not.toContain(name);
});

it('tells of every server that is down or refuses it, at once and with no secret', async () => {
  const down = `127.0.0.1:${await freePort()}`;
  const { doctor } = given({
    models: { main: onStub({ url: `http://${down}/v1` }, { api_key: '${SECRET}' }) },
    bus: { kafka: loginOf('admin', '${SECRET}') },
    store: { mongodb: { url: `mongodb://app:\${SECRET}@${down}/x` } },
    vectors: { qdrant: { url: `http://${down}`, api_key: '${SECRET}' } },
    connections: {
      db: { type: 'postgres', url: postgres.url.replace('stack-password', '${SECRET}') },
      far: { type: 'kafka', topic: 'in', brokers: [down] },
      typo: { type: 'kafka', topic: 'ni', brokers: secured.brokers },
    },
  });

  const { output, ...found } = await doctor([], { SECRET: 'wrong-horse-battery' });

  expect(found).toEqual({
    code: 1,
    'models.main': expect.stringMatching(/^failed: .* Start the server/),
    'bus.kafka': expect.stringMatching(/^failed: .* refused the login/),
    'store.mongodb': expect.stringMatching(/^failed: .*ECONNREFUSED/),
    'vectors.qdrant': expect.stringMatching(/^failed: .* Check that it is running/),
    embedder: expect.stringMatching(/^ok/),
    'connections.db': expect.stringMatching(/^failed: .* Check the user, password/),
    'connections.far': expect.stringMatching(/^failed: Cannot reach Kafka/),
    'connections.typo': expect.stringMatching(/^failed: Kafka has no topic ni\./),
  });
  expect(output).not.toContain('horse');
});

it('names the rights that the model zone lacks, and those it has to spare, and writes nothing', async () => {
  const bus = (user) => ({ kafka: { ...loginOf(user), topic_prefix: 'z.', create_topics: false } });
  const store = { mongodb: { url: `${open.mongodb.url}/z${Date.now()}` } };
  const zone = given({ bus: bus('pool'), model_zone: {} });
  const job = given({ bus: bus('admin'), store });
  async function allow(...grants) {
    const acls = grants.map(([operation, resource, name]) => {
      return {
        principal: 'User:pool',
        resource,
        name,
        pattern: 'literal',
        operations: [operation],
      };
    });
    job.write({ 'acls.json': acls });
    expect((await job.run(['provision', '--create-topics', '--acls', 'acls.json'])).code).toBe(0);
    return zone.doctor();
  }
  const needed = [
    ['Read', 'topic', 'z.prompts.main'],
    ['Read', 'group', 'z.prompts.main'],
    ['Write', 'topic', 'z.proposals.main'],
  ];

  const unprovisioned = await job.doctor(['inference']);
  const swapped = await allow(
    ['Write', 'topic', 'z.prompts.main'],
    ['Read', 'topic', 'z.proposals.main'],
  );
  const sound = await allow(...needed);

  expect(unprovisioned).toMatchObject({
    code: 1,
    'bus.kafka': expect.stringMatching(/^failed: Kafka has no z.prompts.main and z.proposals.main/),
    [`wall ${new URL(open.mongodb.url).host}`]: expect.stringMatching(
      /^failed: The model zone can reach/,
    ),
  });
  expect(swapped['bus.kafka']).toContain(
    'lacks Read on the topic z.prompts.main; Write on the topic z.proposals.main; Read on the group z.prompts.main.',
  );
  expect(swapped['bus.kafka']).toContain(
    'may also read z.proposals.main, and write z.prompts.main.',
  );
  expect(sound).toMatchObject({
    code: 0,
    'bus.kafka': 'ok: Has the rights it needs on 2 topics and 1 group.',
    wall: expect.stringContaining('Nothing was confirmed'),
  });
  await withAdmin(async (admin) => {
    expect(await admin.fetchTopicOffsets('z.proposals.main')).toMatchObject([{ high: '0' }]);
    expect((await admin.listGroups()).groups).toEqual([]);
  });
});
