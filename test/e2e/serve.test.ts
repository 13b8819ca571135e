import { join } from 'node:path';
import { createClient } from '@interlock/sdk';
import { openSqliteStore } from '@interlock/store';
import { expect, it, vi } from 'vitest';
import { givenBrowser } from '../../services/gateway/src/testing/browser.ts';
import { TRIAGE } from '../support/project.ts';
import { BILLING, given, serve } from './given.ts';

const WAIT = { timeout: 20_000 };

it('makes a token once, and after SIGTERM takes up what was open', async () => {
  let isHanging = true;
  const project = await given({
    script: () => (isHanging ? new Promise(() => undefined) : BILLING),
  });
  const first = await serve(project);
  expect(first.url).toMatch(/^http:\/\/127.0.0.1:/);
  expect((await fetch(`${first.url}/v1/tasks`)).status).toBe(401);
  await createClient(first).submit({ id: 'a', input: { text: 'hi' } });
  await vi.waitUntil(() => project.stub.calls === 1, WAIT);
  first.child.kill('SIGTERM');
  expect((await first.ended).code).toBe(0);

  isHanging = false;
  const second = await serve(project);
  const client = createClient({ url: second.url, token: first.token });
  expect(second.token).toBeNull();
  const [home, code] = second.sign_in_url.split('#/sign-in/');
  const browser = givenBrowser(home);
  expect(await browser.status('/auth/link', { body: { code } })).toBe(200);
  expect([home, await browser.status('/v1/tasks/a')]).toEqual([second.console_url, 200]);
  expect(
    await client.submit({ id: 'a', input: { text: 'hi' } }, { waitSeconds: 20 }),
  ).toMatchObject({ status: 'committed' });
});

it('takes the tasks of `run`, and a deployment and its rollback, with no restart', async () => {
  const project = await given();
  const client = createClient(await serve(project));
  async function sopInUse() {
    await client.submit({ input: { text: 'hi' } }, { waitSeconds: 20 });
    return project.stub.requests.at(-1).messages[0].content.split('\n')[0];
  }
  expect(await project.decide([{ text: 'a' }, { text: 'b' }])).toMatchObject([
    { status: 'committed' },
    { status: 'committed' },
  ]);

  project.write({ 'scenes/triage/sop.md': 'The new procedure.' });
  expect((await project.run(['deploy', '--json'])).lines).toMatchObject([
    { number: 2, changed: true },
  ]);
  expect(await sopInUse()).toBe('The new procedure.');

  project.write({ 'scenes/triage/scene.yaml': 'broken: [' });
  expect((await project.run(['deploy'])).code).toBe(2);
  await project.run(['deploy', '--rollback']);
  expect(await sopInUse()).toBe('Refunds above 50 need a human.');
  const { lines } = await project.run(['deploy', '--list', '--json']);
  expect(lines.map(({ number }) => number)).toEqual([3, 2, 1]);
  expect(lines[0].scenes).toEqual(lines[2].scenes);
});

it('parks a message that keeps failing, lists it, and finishes its task when it is sent again', async () => {
  const project = await given({
    scene: { facts: { order: { from: 'orders', key: 'input.id' } }, actions: TRIAGE.actions },
  });
  const client = createClient(await serve(project));
  const { records } = openSqliteStore(join(project.dir, '.interlock/store.db'));
  await records.put('orders', [{ key: '1', json: 'damaged' }], { replace: true });
  const submit = () => client.submit({ id: 'a', input: { id: '1' } }, { waitSeconds: 20 });

  expect(await submit()).toMatchObject({ status: 'review', reason: 'parked' });
  const { lines } = await project.run(['retry', '--json']);
  expect(lines).toMatchObject([
    { topic: 'turns', key: 'a', reason: expect.stringContaining('JSON') },
  ]);

  await records.put('orders', [{ key: '1', json: '{}' }], { replace: true });
  await project.run(['retry', lines[0].id]);
  expect(await submit()).toMatchObject({ status: 'committed', attempts: 1 });
  expect((await project.run(['retry', '--json'])).lines).toEqual([]);
  expect((await project.run(['show', 'a'])).stdout).toContain('started again');
});

it('refuses to split the services of an embedded project', async () => {
  const { run } = await given();
  expect(await run(['serve', 'router'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('only in a cluster'),
  });
  expect(await run(['serve', 'ruoter'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "router"?'),
  });
});
