import { createClient } from '@interlock/sdk';
import { expect, it, onTestFinished, vi } from 'vitest';
import { jsonLines, TRIAGE } from '../support/project.ts';
import { startShop } from '../support/refunds.ts';
import { BILLING, given, serve } from './given.ts';

const TOKEN = 'a-token-for-tests-only';
const paying = (mode) => ({
  ...TRIAGE,
  mode,
  actions: { triage: { ...TRIAGE.actions.triage, effects: [{ call: 'shop', path: '/pay' }] } },
});

/** `triage`, and `pay`, whose effect calls a shop. */
async function givenShadowed(script) {
  const shop = await startShop(() => ({ body: {} }));
  onTestFinished(shop.close);
  const project = await given({ script });
  project.write({
    'interlock.yaml': {
      models: { main: { provider: 'openai', base_url: project.stub.url, model: 'stub' } },
      connections: { shop: { type: 'http', url: shop.url } },
      access: { tokens: [{ name: 'test', token: TOKEN, roles: ['admin'] }] },
    },
    'scenes/pay/scene.yaml': paying('shadow'),
    'scenes/pay/sop.md': 'Pay.',
  });
  async function start() {
    const server = await serve(project);
    const client = createClient({ url: server.url, token: TOKEN });
    const decide = (scene, id) => client.submit({ id, scene, input: {} }, { waitSeconds: 20 });
    const stop = (signal) => server.child.kill(signal) && server.ended;
    return { ...server, client, decide, stop };
  }
  const lastSop = () => project.stub.requests.at(-1).messages[0].content.split('\n')[0];
  const deployments = async () => (await project.run(['deploy', '--list', '--json'])).lines.length;
  return { ...project, shop, serve: start, lastSop, deployments };
}

it('leaves a running server with the deployed scenes when `run` meets edited files', async () => {
  const project = await givenShadowed();
  const server = await project.serve();
  project.write({
    'scenes/pay/scene.yaml': paying('live'),
    'scenes/fresh/scene.yaml': TRIAGE,
    'scenes/fresh/sop.md': 'New.',
  });
  const run = (scene) =>
    project.run(['run', '-', '--json', '--scene', scene, '--source', scene], {
      stdin: jsonLines([{}]),
    });

  const [other, edited, fresh] = await Promise.all(['triage', 'pay', 'fresh'].map(run));

  expect(other.lines).toMatchObject([{ status: 'committed' }]);
  expect(edited).toMatchObject({
    lines: [{ shadow: true }],
    stderr: expect.stringContaining('files differ'),
  });
  expect(fresh).toMatchObject({ code: 2, stderr: expect.stringContaining('not deployed') });
  expect(await server.decide('pay')).toMatchObject({ status: 'committed', shadow: true });
  expect(project.shop.requests).toEqual([]);

  const { stdout } = await project.run(['deploy']);
  expect(stdout).toContain(
    '"fresh" is added.\n"pay" is changed: its mode goes from shadow to live.',
  );
});

it("tries the files on a lone run's own rows, and finishes a server's open tasks as deployed", async () => {
  let isHanging = true;
  const project = await givenShadowed(() => (isHanging ? new Promise(() => undefined) : BILLING));
  const server = await project.serve();
  await server.client.submit({ id: 'open', scene: 'pay', input: {} });
  await vi.waitUntil(() => project.stub.calls === 1, { timeout: 20_000 });
  await server.stop('SIGKILL');
  isHanging = false;
  project.write({ 'scenes/pay/scene.yaml': paying('live'), 'scenes/triage/sop.md': 'Edited.' });

  await project.decide([{}], '--scene', 'triage');

  expect(
    project.stub.requests.map(({ messages }) => messages[0].content.slice(0, 4)).sort(),
  ).toEqual(['Edit', 'Pay.', 'Pay.']);
  const [shown, replayed] = await Promise.all(
    [['show', 'open'], ['replay']].map((words) => project.run([...words, '--json'])),
  );
  expect(shown.lines).toMatchObject([{ status: 'committed', shadow: true }]);
  expect(replayed.lines).toMatchObject([{ result: 'ok' }, { result: 'ok' }]);
  expect([project.shop.requests, await project.deployments()]).toEqual([[], 1]);
});

it('keeps a rollback through a run, a restart and an edit of another scene, until its own is edited', async () => {
  const project = await givenShadowed();
  await project.run(['deploy']);
  project.write({ 'scenes/triage/sop.md': 'Bad.' });
  await project.run(['deploy']);
  await project.run(['deploy', '--rollback']);
  await project.decide([{}], '--scene', 'triage');
  expect(project.lastSop()).toBe('Refunds above 50 need a human.');
  async function restarted() {
    const server = await project.serve();
    await server.decide('triage');
    return [project.lastSop(), (await server.stop('SIGTERM')).stderr];
  }

  project.write({ 'scenes/pay/sop.md': 'Pay twice.' });
  expect(await restarted()).toEqual([
    'Refunds above 50 need a human.',
    expect.stringMatching(
      /Deployment 4: .{2}pay.{2} is changed.*rollback of .{2}triage.{2} stays/s,
    ),
  ]);
  project.write({ 'scenes/triage/sop.md': 'Fixed.' });
  expect(await restarted()).toEqual(['Fixed.', expect.stringContaining('Deployment 5')]);
});

it('refuses a deployment that would stop automation, unless it is forced', async () => {
  const actions = { triage: { ...TRIAGE.actions.triage, risk: 'medium' } };
  const cases = Array.from(
    { length: 20 },
    (_, n) => `Ticket ${'abcdefghijklmnopqrst'[n]},billing\n`,
  );
  const project = await given({
    script: () => ({ content: BILLING, probability: 0.9 }),
    scene: { actions, error_ceiling: 0.05 },
    files: { 'cases.csv': `text,queue\n${cases.join('')}` },
  });
  await project.run(['calibrate', 'triage', 'cases.csv']);
  await project.run(['deploy']);
  project.write({ 'scenes/triage/sop.md': 'Another procedure.' });

  expect(await project.run(['deploy'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/stale after a change to the SOP.*--force/s),
  });
  const server = await serve(project);
  server.child.kill('SIGTERM');
  expect((await server.ended).stderr).toContain('stays as deployed');
  expect((await project.run(['deploy', '--force', '--json'])).lines).toMatchObject([
    { number: 2, changes: [{ scene: 'triage', stops_automation: true }] },
  ]);
});
