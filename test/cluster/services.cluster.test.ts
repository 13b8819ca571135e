import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@interlock/sdk';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { givenFolder } from '../e2e/given.ts';
import { sharedServers } from '../stack/shared.ts';
import { createCluster, TOKEN, until } from '../support/cluster.ts';
import { onStub, ROOT } from '../support/project.ts';
import { answer, inputOf, startStubModel } from '../support/stub-model.ts';

const EXAMPLE = join(ROOT, 'examples/support');
/** It goes to a scene with no precedents. */
const QUESTION = { product: 'DripMate', text: 'What does E-41 mean?' };

/** Answers from the knowledge that it is shown, so equal decisions need equal retrieval. */
function script(request) {
  const { id, waitMs = 0 } = inputOf(request);
  if (id === '105' && request.messages.length === 2) return 'Certainly!';
  const [, queue] = /queue\s+is\s+(\w+)/.exec(request.messages[1].content) ?? [];
  const [message] = /Error E-41 means[^.]*\./.exec(request.messages[1].content) ?? ['Ask again.'];
  return sleep(waitMs, queue ? answer('triage', { queue }) : answer('answer', { message }));
}

const servers = sharedServers({ withQdrant: true });
let stub, files, cluster, client;

beforeAll(async () => {
  stub = await startStubModel(script);
  const paths = readdirSync(EXAMPLE, { recursive: true }).filter((path) =>
    /^[^.].*\.(md|yaml|csv|json)$/.test(path),
  );
  files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(EXAMPLE, path))]));
  files['interlock.yaml'] = { models: { main: onStub(stub) } };
  cluster = await createCluster(servers, files);
  await cluster.serveAll();
  client = createClient({ url: cluster.replicasOf('gateway')[0].url, token: TOKEN });
});

afterAll(async () => {
  await cluster?.stop();
  stub?.close();
  expect(cluster.crashes).toEqual([]);
});

it('gives the support example the same decisions as seven processes as it does embedded', async () => {
  const outcomes = await cluster.followOutcomes();
  const embedded = await givenFolder(files).run(['run', 'tickets.csv', '--json']);
  const promptsOf = (requests) => requests.map(({ messages }) => JSON.stringify(messages)).sort();
  const embeddedPrompts = promptsOf(stub.requests.splice(0));
  const clustered = await cluster.run(['run', 'tickets.csv', '--json']);

  expect(new Set(embedded.lines.map((task) => task.decided_by))).toEqual(
    new Set(['precedent', 'model', null]),
  );
  expect(clustered.lines, clustered.stderr).toEqual(embedded.lines);
  expect(promptsOf(stub.requests)).toEqual(embeddedPrompts);
  await until(
    'every outcome is on the topic',
    () => new Set(outcomes.map(({ id }) => id)).size === 12,
  );
  expect((await cluster.run(['show', 'tickets.csv:105'])).stdout).toMatch(
    /sent back.*It was committed/s,
  );
});

it('deploys with no restart, embeds only what changed, reads loaded facts, and rolls back', async () => {
  const storyOf = async (id) => {
    await client.submit(
      { id, scene: 'triage', input: { id, text: 'Can I pay in seashells?' } },
      { waitSeconds: 30 },
    );
    return (await cluster.run(['show', id, '--prompts'])).stdout;
  };
  await cluster.run(['deploy']);
  cluster.write({
    'scenes/triage/knowledge/shells.md':
      '# Paying in seashells\n\nFor seashells the queue is billing.',
    'scenes/triage/scene.yaml': `${files['scenes/triage/scene.yaml']}facts: { user: { from: users, key: input.id } }\n`,
    'users.csv': 'id,plan\nafter,gold\n',
  });
  await cluster.run(['load', 'users', 'users.csv', '--key', 'id']);

  expect((await cluster.run(['deploy', '--force', '--json'])).lines).toMatchObject([
    { changed: true, embedded: 1 },
  ]);
  expect(await storyOf('after')).toMatch(/For seashells.*"plan":"gold"/s);
  expect((await cluster.run(['deploy', '--rollback', '--json'])).lines).toMatchObject([
    { changed: true, embedded: 0 },
  ]);
  expect(await storyOf('rolled-back')).toMatch(/^(?!.*shells\.md).*knowledge search/s);
});

it('drains on SIGTERM, so that a call in flight is paid for once', async () => {
  const before = stub.calls;
  await client.submit({ id: 'slow', input: { ...QUESTION, waitMs: 3_000 } });
  await until('the call is in flight', () => stub.calls > before);
  expect((await cluster.replicasOf('inference')[0].stop()).code).toBe(0);
  await until('it is committed', async () => (await client.get('slow')).status === 'committed');

  await cluster.serve('inference');
  await client.submit({ input: QUESTION }, { waitSeconds: 30 });
  expect(stub.calls - before).toBe(2);
});

it("runs the model zone with no scene, no store's secret and no store's code", async () => {
  const loaded = `import { createRequire } from 'node:module';
    process.on('exit', () => console.error(Object.keys(createRequire(import.meta.url).cache).join('\\n')));`;
  const store = { mongodb: { url: '${UNSET_MONGODB_URL}' } };
  const zone = givenFolder({
    'interlock.yaml': { ...cluster.config, store },
    'loaded.mjs': loaded,
  });
  const { child, output, ended } = zone.start(['serve', 'inference', '--port', '0', '--json'], {
    node: ['--import', './loaded.mjs'],
  });
  await until('it serves', () => output.stdout !== '' || child.exitCode !== null);
  const ready = await fetch(`${JSON.parse(output.stdout).url}/readyz`);
  child.kill('SIGTERM');
  const { code, stderr } = await ended;

  expect([ready.status, code]).toEqual([200, 0]);
  expect(stderr).toContain('kafkajs');
  expect(stderr).not.toMatch(/mongodb|libsql|qdrant|onnxruntime/);
  expect(await zone.run(['serve', 'voter'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('UNSET_MONGODB_URL'),
  });
});
