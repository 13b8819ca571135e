import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Worker } from 'node:worker_threads';
import { parseConfig } from '@interlock/project/config';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../../../test/stack/server.ts';
import { forbiddenIn } from './forbidden.ts';
import { runProbes } from './probe.ts';
import { wallProbes } from './wall.ts';

const configOf = (more) =>
  parseConfig(JSON.stringify({ models: {}, bus: { kafka: { brokers: 'kafka:9092' } }, ...more }))
    .value;
const storeAt = (url) => ({ store: { mongodb: { url } } });

/** No name server is asked: `db` is this machine, and no other name is known. */
async function wall(more, srv = []) {
  const host = async (name) => (name === 'db' ? ['127.0.0.1'] : Promise.reject(new Error()));
  const probes = wallProbes(configOf(more), {}, 600, { host, srv: async () => srv });
  const tests = await runProbes(probes, 20_000, {});
  return tests.map(({ name, status, code, detail }) => `${name} ${status} ${code ?? detail}`);
}

async function openPort() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** Once the queue of a port that never accepts is full, the kernel drops what comes, as a firewall does. */
async function silentPort() {
  const worker = new Worker(
    `const server = require('node:net').createServer();
     server.listen({ port: 0, host: '127.0.0.1', backlog: 1 }, () => {
       require('node:worker_threads').parentPort.postMessage(server.address().port);
       Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
     });`,
    { eval: true },
  );
  const [port] = await once(worker, 'message');
  const queued = [1, 2].map(() => connect(port, '127.0.0.1'));
  await Promise.all(queued.map((socket) => once(socket, 'connect')));
  onTestFinished(() => {
    for (const socket of queued) socket.destroy();
    return worker.terminate();
  });
  return port;
}

describe('the wall', () => {
  it.runIf(process.platform === 'linux')('is confirmed only by silence', async () => {
    const [open, silent, closed] = [await openPort(), await silentPort(), await freePort()];
    const unreachable = [`db:${open}`, `db:${silent}`, `db:${closed}`, 'bd:27017'];

    expect(await wall({ model_zone: { unreachable } })).toEqual([
      `wall db:${open} failed reached`,
      `wall db:${silent} ok timeout`,
      `wall db:${closed} warning refused`,
      'wall bd:27017 warning unresolved',
    ]);
  });

  it('is tried at the members behind a mongodb+srv name', async () => {
    const members = [await freePort(), await openPort()].map((port) => ({ name: 'db', port }));

    expect(await wall(storeAt('mongodb+srv://cluster/x'), members)).toEqual([
      'wall cluster failed reached',
    ]);
  });

  it('is not confirmed with no address to try', async () => {
    expect(await wall({ model_zone: {} })).toEqual([
      expect.stringMatching(/^wall warning Nothing was confirmed/),
    ]);
    expect(await wall(storeAt('${MONGODB_URL}'))).toEqual([
      expect.stringMatching(/^wall store.mongodb.url warning Not confirmed/),
    ]);
  });
});

describe('the addresses', () => {
  it("are the listed ones, the store's and the vectors', once each", () => {
    const config = configOf({
      model_zone: { unreachable: ['a:27017', '${GATEWAYS}'] },
      ...storeAt('mongodb://app:${UNSET}@a,[::1]:27018/interlock?replicaSet=rs0'),
      vectors: { qdrant: { url: 'https://vectors/path', api_key: '${UNSET}' } },
    });

    const found = forbiddenIn(config, { GATEWAYS: 'g:1, g:2' });

    expect(found.map(({ address }) => `${address.host} ${address.port}`)).toEqual([
      'a 27017',
      'g 1',
      'g 2',
      '::1 27018',
      'vectors 443',
    ]);
  });

  it('never hold a piece of a password, however badly it is escaped', () => {
    const piece = fc.constantFrom('secret', '77', ':', '/', '?', '@', ',', '#');
    const password = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));

    fc.assert(
      fc.property(password, fc.boolean(), (text, isWritten) => {
        const url = `mongodb://app:${text}@db:1/interlock`;
        const found = forbiddenIn(configOf(storeAt(isWritten ? url : '${URL}')), { URL: url });
        expect(JSON.stringify(found)).not.toMatch(/secret|77/);
      }),
      { seed: 6, numRuns: 100 },
    );
  });
});
