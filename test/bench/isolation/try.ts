// Runs in a pod's namespace, with its files and environment: makes each try, and prints how it ended.
import { once } from 'node:events';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';

const CONNECT_MS = 3_000;

/** A connection that opens has passed the wall, whatever the server then says. */
async function over(url, request) {
  const { hostname: host, port } = new URL(url);
  const socket = connect({ host, port: Number(port), signal: AbortSignal.timeout(CONNECT_MS) });
  try {
    await once(socket, 'connect');
  } catch ({ code }) {
    return code === 'ABORT_ERR' ? 'timeout' : code;
  } finally {
    socket.destroy();
  }
  return (await request().catch(() => false)) ? 'succeeded' : 'connected';
}

/** Logs in as the pod does, and sends the request itself: a client would stop at the topic's metadata. */
async function askKafka(api, fieldsFor) {
  const [{ openCluster }, { resolveKafka }, { loadSite }] = await Promise.all([
    import('../../../packages/bus/src/kafka/cluster.ts'),
    import('../../../packages/engine/src/kafka.ts'),
    import('../../../packages/project/src/site.ts'),
  ]);
  const { root, config } = loadSite('.');
  const host = { env: process.env };
  const kafka = resolveKafka(config.bus.kafka, { root, host, place: 'bus.kafka' });
  const cluster = await openCluster(kafka);
  return cluster.askAny(api, fieldsFor(kafka.topicPrefix)).finally(() => cluster.close());
}

async function endOf({ errorCode }) {
  const { createErrorFromCode } = await import('../../../packages/bus/src/kafka/protocol.ts');
  return errorCode === 0 ? 'succeeded' : createErrorFromCode(errorCode).type;
}

const KINDS = {
  get: ({ url, token }) =>
    over(url, async () => (await fetch(url, { headers: { authorization: `Bearer ${token}` } })).ok),
  mongodb: ({ url }) =>
    over(url, async () => {
      const client = new (await import('mongodb')).MongoClient(url);
      const found = client.db().collection('meta').findOne();
      return (await found.finally(() => client.close())) !== null;
    }),
  async write({ topic, key, value }) {
    const partitions = [{ partition: 0, messages: [{ key, value: Buffer.from(value) }] }];
    const { topics } = await askKafka('Produce', (prefix) => {
      return { acks: -1, timeout: 10_000, topicData: [{ topic: prefix + topic, partitions }] };
    });
    return endOf(topics[0].partitions[0]);
  },
  async read({ topic }) {
    const partitions = [{ partition: 0, fetchOffset: 0, maxBytes: 1 << 16 }];
    const reply = await askKafka('Fetch', (prefix) => {
      const topics = [{ topic: prefix + topic, partitions }];
      return { maxWaitTime: 0, minBytes: 1, maxBytes: 1 << 16, topics };
    });
    const [fetched] = reply.partitions;
    return fetched.errorCode === 0 && fetched.batches.length === 0 ? 'connected' : endOf(fetched);
  },
};

// One at a time: loading a module for one would eat into another's time to connect.
const ends = {};
for (const [name, each] of Object.entries(await json(process.stdin)))
  ends[name] = await KINDS[each.kind](each).catch((error) => error.message);
console.log(JSON.stringify(ends));
