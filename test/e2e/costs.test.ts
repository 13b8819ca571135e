import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@interlock/sdk';
import { expect, it } from 'vitest';
import { jsonLines, onStub, TRIAGE } from '../support/project.ts';
import { BILLING, given, serve } from './given.ts';

const usage = { prompt_tokens: 1_000, completion_tokens: 100 };

/** Two cheap seats carry each vote, and a dear one answers after them. A task costs 0.0011 + 0.0011 + 0.11. */
async function givenSlowSeat() {
  const project = await given({
    async script({ model }) {
      if (model === 'dear') await sleep(400);
      return { content: BILLING, usage };
    },
    scene: {
      panel: ['main', 'main', 'dear'],
      vote: { ask: 'all' },
      actions: { triage: { ...TRIAGE.actions.triage, risk: 'high', auto_approve: true } },
    },
  });
  const priced = (model, each) =>
    onStub(project.stub, { model, price: { input: each, output: each } });
  project.write({
    'interlock.yaml': { models: { main: priced('cheap', 1), dear: priced('dear', 100) } },
  });
  return project;
}

it('counts an answer that comes after the vote in `run`, the story and the activity', async () => {
  const project = await givenSlowSeat();
  const stdin = jsonLines([{ id: 1 }, { id: 2 }]);

  const { lines, stderr } = await project.run(['run', '-', '--json'], { stdin });

  const whole = { calls: 3, input_tokens: 3_000, cost: expect.closeTo(0.1122, 6) };
  expect(lines).toMatchObject([{ usage: whole }, { usage: whole }]);
  expect(stderr).toContain('6 model calls, 6,000 tokens in, 600 out, cost 0.224');

  const client = createClient(await serve(project));
  await client.submit({ id: 'late', input: {} }, { waitSeconds: 20 });
  // The activity takes the task in now, before its last answer.
  await client.activity('triage', 3_600);
  await expect.poll(() => client.story('late')).toMatchObject({ task: { usage: whole } });
  await expect
    .poll(() => client.activity('triage', 3_600))
    .toMatchObject({ totals: { tasks: 3 }, usage: { calls: 9, cost: expect.closeTo(0.3366, 6) } });
  expect(project.stub.calls).toBe(9);
  expect((await project.run(['replay'])).code).toBe(0);
});

it('counts the tasks that a run starts, and starts none whose id is in another scene', async () => {
  const effects = [{ submit: 'second', input: { text: 'More.' } }];
  const project = await given({
    script: () => ({ content: BILLING, usage }),
    scene: { actions: { triage: { ...TRIAGE.actions.triage, effects } } },
    files: Object.fromEntries(
      ['second', 'third'].flatMap((name) => [
        [`scenes/${name}/scene.yaml`, TRIAGE],
        [`scenes/${name}/sop.md`, 'Sort it.'],
      ]),
    ),
  });
  const client = createClient(await serve(project));
  await client.submit(
    { id: 'stdin:2/1', scene: 'third', input: { text: 'More.' } },
    { waitSeconds: 20 },
  );

  const stdin = jsonLines([{ id: 1 }, { id: 2 }]);
  const { lines, stderr } = await project.run(['run', '-', '--json', '--scene', 'triage'], {
    stdin,
  });

  expect(lines.flatMap((task) => task.effects)).toMatchObject([
    { status: 'delivered' },
    { status: 'failed', detail: expect.stringContaining('already exists in the scene "third"') },
  ]);
  expect(stderr).toContain('3 model calls, 3,000 tokens in');
});

it('counts a late answer although the server is stopped before it comes', async () => {
  const project = await givenSlowSeat();
  const server = await serve(project);
  await createClient(server).submit({ id: 'late', input: {} }, { waitSeconds: 20 });
  server.child.kill('SIGTERM');
  await server.ended;

  expect((await project.run(['show', 'late', '--json'])).lines).toMatchObject([
    { usage: { calls: 3, cost: expect.closeTo(0.1122, 6) } },
  ]);
});
