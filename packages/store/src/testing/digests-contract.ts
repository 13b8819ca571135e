import { filled, Unused } from '@interlock/wire';
import { describe, expect, it } from 'vitest';
import { decided, digestAll, dueDigests, held, ruled, ticket } from './entries.ts';

const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000];

export const counting =
  (atMs = 1, scene = 's') =>
  (taskId) => ({
    count: {
      scene,
      atMs,
      sums: { numbers: { tasks: 1, 'a.$b': 2 }, samples: { seen: [{ taskId, atMs }] } },
    },
  });

export async function tasksIn({ digests }, spanMs = DAY_MS, sinceMs = 0) {
  const rollups = await digests.rollups({ scene: 's', spanMs, sinceMs });
  return rollups.map(({ atMs, sums }) => [atMs, sums.numbers.tasks]);
}

export function digestsContract(given) {
  describe('digests', () => {
    it('are due for the tasks that have stopped, oldest first, until they are added', async () => {
      const store = await given();
      const { journals, digests } = store;
      for (const [atMs, id] of ['a', 'b', 'c'].entries())
        await journals.append(id, [ticket({}, { atMs })]);
      await journals.append('c', [decided()]);
      await journals.commit('a', [held('split')], {
        reads: [],
        writes: [{ collection: 'c', key: 'k', json: '1' }],
      });

      expect([await digests.due(9), await digests.due(1), await digests.due(0)]).toEqual([
        ['a', 'c'],
        ['a'],
        [],
      ]);
      expect([await digests.countDue(9), await digests.countDue(1)]).toEqual([2, 1]);
      await digestAll(store);
      await digestAll(store);
      expect(await digests.countDue(9)).toBe(0);
    });

    it('count a task once, whoever brings it and however often it stops', async () => {
      const store = await given();
      const ids = Array.from({ length: 20 }, (_, at) => `t${at + 10}`);
      await Promise.all(ids.map((id) => store.journals.append(id, [ticket({}), held('split')])));
      const due = await dueDigests(store, counting());
      const shares = [due, due.slice(5), due.slice(0, 9), [...due, ...due]];
      await Promise.all(shares.map((share) => store.digests.add(share, 1)));
      await store.digests.add(due, 1);
      await store.journals.append('t10', [ruled(), decided()]);
      await digestAll(store, counting());

      const seen = ids
        .toReversed()
        .slice(0, 5)
        .map((taskId) => ({ taskId, atMs: 1 }));
      expect(await store.digests.rollups({ scene: 's', spanMs: HOUR_MS, sinceMs: 0 })).toEqual([
        {
          scene: 's',
          spanMs: HOUR_MS,
          atMs: 0,
          sums: { numbers: { tasks: 20, 'a.$b': 40 }, samples: { seen } },
        },
      ]);
    });

    it('add what a stopped task is paid for later, once', async () => {
      const store = await given();
      const unused = (step) => ({
        step,
        atMs: 1,
        body: { $case: 'unused', value: filled(Unused, {}) },
      });
      const cost = (at) => ({
        at,
        scene: 's',
        atMs: 1,
        sums: { numbers: { cost: at }, samples: {} },
      });
      const digest = (...places) =>
        digestAll(store, (id) => ({ ...counting()(id), later: places.map(cost) }));
      await store.journals.append('t', [ticket({}), decided(), unused('a')]);
      await digest(2);
      await store.journals.append('t', [unused('b')]);
      expect(await store.digests.due(9)).toEqual(['t']);
      await Promise.all([digest(2, 3), digest(2, 3)]);

      const [{ sums }] = await store.digests.rollups({ scene: 's', spanMs: DAY_MS, sinceMs: 0 });
      expect(sums.numbers).toMatchObject({ tasks: 1, cost: 5 });
    });

    it('stay due for a task that moved on after it was read, and count it when it has a count', async () => {
      const store = await given();
      await store.journals.append('t', [ticket({}), held('unsure_route')]);
      const stale = await dueDigests(store);
      await store.journals.append('t', [ruled()]);
      await store.digests.add(stale, 1);
      expect(await store.digests.due(9)).toEqual(['t']);

      await digestAll(store);
      await store.journals.append('t', [decided()]);
      await digestAll(store, counting());
      expect(await tasksIn(store)).toEqual([[0, 1]]);
    });

    it('roll up by scene and span, and keep the coarser spans longer', async () => {
      const store = await given();
      const times = { a: 1, b: HOUR_MS - 1, c: HOUR_MS, d: DAY_MS, other: 1 };
      await Promise.all(
        Object.keys(times).map((id) => store.journals.append(id, [ticket({}), decided()])),
      );
      await digestAll(store, (id) => counting(times[id], id === 'other' ? 'other' : 's')(id));
      const days = [
        [0, 3],
        [DAY_MS, 1],
      ];

      expect(await tasksIn(store)).toEqual(days);
      expect(await tasksIn(store, HOUR_MS, HOUR_MS)).toEqual([
        [HOUR_MS, 1],
        [DAY_MS, 1],
      ]);
      await store.digests.expire(9 * DAY_MS);
      expect([
        await tasksIn(store, 300_000),
        await tasksIn(store, HOUR_MS),
        await tasksIn(store),
      ]).toEqual([[], [[DAY_MS, 1]], days]);
    });
  });
}
