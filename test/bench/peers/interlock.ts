import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { Pool } from 'undici';
import { openSqliteStore } from '../../../packages/store/src/index.ts';
import { freePort } from '../../stack/server.ts';
import { startServers } from '../../stack/stack.ts';
import { createCluster, SERVICES, TOKEN, until } from '../../support/cluster.ts';
import { BIN, createProject, onStub } from '../../support/project.ts';
import { MAX_IN_FLIGHT } from './phases.ts';
import { eachLine, startNode } from './pipes.ts';
import { ARGS, SCENES, ticketOf } from './programs/work.ts';

const BATCH_TASKS = 1_000;

function filesFor(stub) {
  const scenes = Object.entries(SCENES).flatMap(([name, { product, sop, queues }]) => {
    const check = { that: `args.queue in ${JSON.stringify(queues)}`, else: 'Not our queue.' };
    const scene = {
      description: `A ticket about ${name}.`,
      match: `input.product == "${product}"`,
      sop: 'sop.md',
      model: 'main',
      actions: { triage: { risk: 'low', args: ARGS, free_text: ['why'], checks: [check] } },
    };
    return [
      [`scenes/${name}/scene.yaml`, scene],
      [`scenes/${name}/sop.md`, sop],
    ];
  });
  // The driver bounds the tasks in flight, as it does for every side.
  const models = { main: onStub(stub, { concurrency: MAX_IN_FLIGHT }) };
  const access = { tokens: [{ name: 'bench', token: TOKEN, roles: ['admin'] }] };
  return { 'interlock.yaml': { models, access }, ...Object.fromEntries(scenes) };
}

const report = ({ onOutcome }, { key, status, args }) =>
  onOutcome(Number(key), status === 'committed' && args.queue);

async function countCommitted({ journals }) {
  let [committed, cursor] = [0, undefined];
  do {
    const page = await journals.list({ status: 'committed', cursor, limit: 1_000 });
    [committed, cursor] = [committed + page.ids.length, page.nextCursor];
  } while (cursor !== undefined);
  return { committed };
}

/** A gateway indexes finished tasks for the console, a little later. */
const digested = ({ digests }) =>
  until('every digest is made', async () => (await digests.countDue(1)) === 0);

function embeddedProject({ stub, defer }) {
  const { dir, remove } = createProject(filesFor(stub));
  defer(remove);
  function openStore() {
    const store = openSqliteStore(join(dir, '.interlock', 'store.db'));
    defer(() => store.close());
    return store;
  }
  return { dir, openStore };
}

/** Tickets go in by `POST /v1/tasks/batch`, and outcomes come back on `GET /v1/outcomes`. */
async function overHttp(harness, url) {
  const pool = new Pool(url);
  harness.defer(() => pool.destroy());
  const headers = { authorization: `Bearer ${TOKEN}` };
  const outcomes = await pool.request({ method: 'GET', path: '/v1/outcomes', headers });
  eachLine(outcomes.body.on('error', harness.onFailure), (line) => {
    if (line.startsWith('data: ')) report(harness, JSON.parse(line.slice(6)));
  });

  async function post(numbers) {
    const tasks = numbers.map((number) => ({ id: String(number), input: ticketOf(number) }));
    const body = JSON.stringify({ tasks });
    const reply = await pool.request({ method: 'POST', path: '/v1/tasks/batch', headers, body });
    const text = await reply.body.text();
    if (reply.statusCode !== 200 || text.includes('{"error":'))
      throw new Error(`A batch was refused: ${text.slice(0, 1_000)}`);
  }
  return {
    batches: 8,
    send(numbers) {
      for (let at = 0; at < numbers.length; at += BATCH_TASKS)
        post(numbers.slice(at, at + BATCH_TASKS)).catch(harness.onFailure);
    },
  };
}

/** `interlock run -`: JSON Lines in, and one task a line out. */
export function startRun(harness) {
  const { dir, openStore } = embeddedProject(harness);
  const onLine = (task) => report(harness, task);
  const run = startNode(harness, [BIN, 'run', '-', '--json'], { cwd: dir, onLine });
  return {
    pids: { interlock: run.pid },
    send: run.send,
    audit: () => run.end().then(() => countCommitted(openStore())),
  };
}

/** A program that calls `createInterlock`, and takes tickets as the peers' programs do. */
export async function startLibrary(harness) {
  const { dir, openStore } = embeddedProject(harness);
  // It is plain JavaScript under another name, which Node 20 will not load as it is.
  const lines = join(dir, 'lines.mjs');
  copyFileSync(join(import.meta.dirname, 'programs/lines.ts'), lines);
  const model = onStub(harness.stub, { concurrency: MAX_IN_FLIGHT });
  const node = startNode(harness, [join(import.meta.dirname, 'library-side.js')], {
    cwd: dir,
    env: { BENCH: JSON.stringify({ scenes: SCENES, model, lines }) },
    onLine: ({ outcomes = [] }) => outcomes.forEach((each) => harness.onOutcome(...each)),
  });
  await node.ready();
  return {
    pids: { interlock: node.pid },
    send: node.send,
    audit: () => node.end().then(() => countCommitted(openStore())),
  };
}

export async function startServe(harness) {
  const { dir, openStore } = embeddedProject(harness);
  const port = String(await freePort());
  const serve = startNode(harness, [BIN, 'serve', '--json', '--port', port], { cwd: dir });
  await serve.ready();
  const store = openStore();
  return {
    pids: { interlock: serve.pid },
    ...(await overHttp(harness, `http://127.0.0.1:${port}`)),
    settle: () => digested(store),
    audit: () => serve.end('SIGTERM').then(() => countCommitted(store)),
  };
}

export async function startCluster(harness) {
  const { kafka, mongodb, stop } = await startServers({ withQdrant: false });
  for (const { dir } of [kafka, mongodb]) harness.removeLater(dir);
  harness.defer(stop);
  const cluster = await createCluster({ kafka, mongodb }, filesFor(harness.stub));
  harness.defer(cluster.stop);
  const { code, stderr } = await cluster.run(['deploy']);
  if (code !== 0) throw new Error(stderr);
  await cluster.serveAll();
  const services = SERVICES.map((name) => [name, cluster.replicasOf(name)[0].child.pid]);
  return {
    pids: { ...Object.fromEntries(services), kafka: kafka.pid, mongodb: mongodb.pid },
    ...(await overHttp(harness, cluster.replicasOf('gateway')[0].url)),
    settle: () => digested(cluster.store),
    audit: () => countCommitted(cluster.store),
  };
}
