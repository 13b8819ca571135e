import { createMemoryBus, send } from '@interlock/bus';
import { openSqliteStore } from '@interlock/store';
import { topics } from '@interlock/wire';
import { expect, it, onTestFinished } from 'vitest';
import { deliverAlerts } from './alerts.ts';

const ALERT = { id: 'a', kind: 'drift', taskId: 't1', scene: 'desk', check: '', message: 'Drift.' };
const DELIVERED = { kind: 'delivered', detail: '' };
const busy = (retryAfterMs) => ({ kind: 'again', detail: 'It answered 429.', retryAfterMs });

/** Time passes only by sleeping. `reply` gets the time of a try, and a way to stop the process. */
async function deliver(reply) {
  const [store, stopping, tries] = [openSqliteStore(':memory:'), new AbortController(), []];
  onTestFinished(() => store.close());
  let [nowMs, logged] = [0, 0];
  const bus = createMemoryBus({ onFailure: (error) => expect.unreachable(String(error)) });
  await deliverAlerts({
    bus,
    store,
    clock: { nowMs: () => nowMs, sleep: async (ms) => void (nowMs += ms) },
    receivers: { send: async () => tries.push(nowMs) && reply(nowMs, () => stopping.abort()) },
    alerts: {
      log: () => (logged += 1),
      webhook: { call: 'pager', path: '/' },
      stopping: stopping.signal,
    },
  });
  await send(bus, topics.alerts, 't1', ALERT);
  await bus.close();
  return {
    tries,
    logged,
    parked: (await store.parked.list(9)).map(({ message }) => message.reason),
  };
}

it('waits as long as its receiver asks, and is logged once', async () => {
  expect(await deliver((nowMs) => (nowMs < 60_000 ? busy(60_000) : DELIVERED))).toEqual({
    tries: [0, 60_000],
    logged: 1,
    parked: [],
  });
});

it('is parked after as many tries as an effect, or at once when it is refused', async () => {
  const [down, refused] = [
    await deliver(() => busy()),
    await deliver(() => ({ kind: 'refused', detail: 'No.' })),
  ];

  expect([down.tries.length, down.tries.at(-1), down.parked.length]).toEqual([12, 204_700, 1]);
  expect(refused).toMatchObject({ tries: [0], parked: ["The alert's webhook failed. No."] });
});

it.each([
  [5_000, { tries: [0, 5_000], parked: [] }],
  [60_000, { tries: [0], parked: [expect.stringContaining('429')] }],
])('is not lost when the process stops during a wait of %d ms', async (waitMs, outcome) => {
  const reply = (nowMs, stop) => (nowMs === 0 ? (stop(), busy(waitMs)) : DELIVERED);

  expect(await deliver(reply)).toMatchObject(outcome);
});
