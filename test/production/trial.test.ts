import { outcomeOf, spreadOf } from '@interlock/core';
import { giveScene } from '../../packages/tasks/src/give-scene.ts';
import { ruleOn } from '../../packages/tasks/src/rule-on.ts';
import { submit } from '../../packages/tasks/src/intake.ts';
import { readTask } from '@interlock/runner';
import { HISTORY } from '@interlock/scene';
import { topics } from '@interlock/wire';
import { expect, it, vi } from 'vitest';
import { auditor } from '../../packages/tasks/src/replay/audit.ts';
import { REFUND } from '../support/refunds.ts';
import { answer } from '../support/stub-model.ts';
import { givenServices, tag, tagging } from './given.ts';

const HELLO = { text: 'Hello' };
const ORDER = { key: 'a', json: '{"status":"delivered"}' };

/** `changes` names each way in which the services reached anything but a journal. */
async function watched(setting) {
  const changes = [];
  const receivers = {
    flawIn: () => undefined,
    book: () => 0,
    send: async () => (changes.push('call'), { kind: 'delivered', detail: '' }),
  };
  const world = await givenServices({ ...setting, ports: { receivers, ...setting.ports } });
  const { store, bus } = world.ports;
  await store.records.put('orders', [ORDER], { replace: true });
  for (const [port, name] of [
    [store.journals, 'commit'],
    [store.records, 'put'],
    [store.cells, 'update'],
  ]) {
    const real = port[name];
    port[name] = (...args) => (changes.push(name), real(...args));
  }
  for (const { name } of [topics.outcomes, topics.alerts, topics.effects])
    await bus.watch(name, () => changes.push(name));

  async function tryOut(input, id = 't1') {
    const submission = { id, key: id, input: { id, ...input }, trial: true };
    const { task } = await submit(world.ports, submission);
    const hasStopped = async () => (await store.journals.stopped([task.id])).length > 0;
    await vi.waitUntil(hasStopped, { interval: 5, timeout: 20_000 });
    expect(await auditor(store)(task.id)).toMatchObject({ result: 'ok' });
    return outcomeOf(await readTask(world.ports, task.id));
  }
  return { ...world, changes, tryOut };
}

const refunds = (refund = {}) => ({
  scene: {
    facts: {
      order: { from: 'orders', key: 'input.order' },
      earlier: { from: HISTORY, where: { 'input.order': '{{ input.order }}' } },
    },
    actions: { refund: { ...REFUND, risk: 'low', auto_approve: undefined, ...refund } },
  },
  script: () => answer('refund', { amount: 10 }),
});

it('shows its effects and has none, so a real task of its id and subject goes on as if alone', async () => {
  const effects = [...REFUND.effects, { submit: 'desk', input: { order: 'b' } }];
  const { tryOut, decide, changes, ports } = await watched(refunds({ effects }));

  expect(await tryOut({ order: 'a' })).toMatchObject({
    id: 'trial:t1',
    trial: true,
    status: 'STATUS_COMMITTED',
    effects: ['update', 'call', 'submit'].map((kind) => ({ kind, status: 'withheld' })),
  });
  expect(changes).toEqual([]);
  expect(await ports.store.records.get('orders', ['a'])).toEqual([ORDER.json]);

  expect(await decide({ order: 'a' })).toMatchObject({ id: 't1', status: 'committed' });
  expect(JSON.parse((await readTask(ports, 't1')).gathered.factsJson).earlier).toEqual([]);
  // The watch is no blind one: it sees all of these from the real task.
  await expect
    .poll(() => changes)
    .toEqual(expect.arrayContaining(['commit', 'put', 'outcomes', 'call']));
});

it('stops where a real task would, on an effect that cannot be made', async () => {
  const effects = [{ update: 'orders', key: '"gone"', set: { seen: true } }];
  const { tryOut, changes } = await watched(refunds({ effects }));

  expect(await tryOut({ order: 'a' })).toMatchObject({ reason: 'bad_effect', effects: [] });
  expect(changes).toEqual([]);
});

it('cannot be ruled on, given a scene, or taken for a real task', async () => {
  const { tryOut, ports, changes } = await watched({ scene: { mode: 'review' } });
  const { id, reason } = await tryOut(HELLO);
  const refusal = { code: 'NOT_WAITING', message: expect.stringContaining('only a trial') };

  expect(reason).toBe('needs_approval');
  for (const ruling of ['approve', 'reject'])
    await expect(ruleOn(ports, id, { ruling, by: 'ana' })).rejects.toMatchObject(refusal);
  await expect(giveScene(ports, id, { scene: 'desk', by: 'ana' })).rejects.toMatchObject(refusal);
  const again = { id, key: 't1', input: { id: 't1', ...HELLO } };
  expect(await submit(ports, { ...again, trial: true })).toMatchObject({ isNew: false });
  await expect(submit(ports, again)).rejects.toMatchObject({ code: 'TASK_CONFLICT' });
  expect(changes).toEqual([]);
});

it('is never a spot check, and counts for no drift', async () => {
  const { tryOut, decide, changes } = await watched({
    scene: {
      error_ceiling: 0.05,
      spot_checks: 1,
      actions: { tag: tagging('medium') },
      calibration: { confidence: spreadOf([0.95]) },
    },
  });

  expect(await tryOut(HELLO)).toMatchObject({ status: 'STATUS_COMMITTED', confidence: 0.95 });
  expect(changes).toEqual([]);
  expect((await decide(HELLO)).reason).toBe('spot_check');
  expect(changes).toContain('update');
});

it('is served from the cache, and never fills it', async () => {
  const { tryOut, decide, changes } = await watched({ scene: { cache: '1h' } });

  expect([(await tryOut(HELLO)).decidedBy, changes]).toEqual(['model', []]);
  expect((await decide(HELLO)).decided_by).toBe('model');
  expect((await tryOut(HELLO, 'again')).decidedBy).toBe('cache');
});

it('keeps a security alert to its journal', async () => {
  const plugins = {
    hash: '',
    isCostly: () => false,
    check: async () => ({ faults: ['No.'], alert: 'It tried to leak.' }),
  };
  const checks = [{ use: 'guard', on_fail: 'review' }];
  const { tryOut, decide, changes, alerts, ports } = await watched({
    scene: { actions: { tag: tagging('low', { checks }) } },
    ports: { plugins },
  });

  expect([(await tryOut(HELLO)).reason, changes]).toEqual(['check_failed', []]);
  expect(JSON.stringify(await ports.store.journals.read('trial:t1'))).toContain('tried to leak');
  await decide(HELLO);
  await expect.poll(() => alerts).toMatchObject([{ taskId: 't1' }]);
});

it("spends the budget, and leaves the budget's alert to a real task", async () => {
  const { tryOut, decide, health, alerts } = await watched({
    scene: { budget: { tokens: 50, per: '1h' } },
    script: () => ({ text: tag(), inputTokens: 40, outputTokens: 10 }),
  });
  await tryOut(HELLO);

  expect((await health()).budget).toMatchObject({ tokens: { spent: 50 }, exhausted: true });
  expect((await tryOut(HELLO, 'again')).reason).toBe('over_budget');
  expect((await decide(HELLO)).reason).toBe('over_budget');
  await expect.poll(() => alerts).toMatchObject([{ kind: 'budget', taskId: 't1' }]);
});
