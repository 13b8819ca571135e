import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_BOOKINGS, Pace } from './pace.ts';

it('spreads a backlog over windows, and lets a key keep its booking', () => {
  const pace = new Pace({ count: 2, perMs: 1_000 });

  expect([...'abcde'].map((key) => pace.book(key, 0))).toEqual([0, 0, 1_000, 1_000, 2_000]);
  expect([pace.book('a', 400), pace.book('c', 400)]).toEqual([0, 600]);
  expect([pace.take('a', 400), pace.book('a', 400)]).toEqual([0, 1_600]);
});

it('exceeds no window, however late, early or unbooked its callers come', () => {
  const step = fc.tuple(
    fc.nat(60),
    fc.constantFrom('book', 'take'),
    fc.constantFrom(...'abcdef', undefined),
  );
  const steps = fc.array(step, { size: 'large' });
  const property = fc.property(fc.integer({ min: 1, max: 4 }), steps, (count, steps) => {
    const pace = new Pace({ count, perMs: 100 });
    const starts = [];
    let nowMs = 0;
    for (const [pauseMs, verb, key] of steps) {
      nowMs += pauseMs;
      if (verb === 'take' && pace.take(key, nowMs) === 0) starts.push(nowMs);
      if (verb === 'book') pace.book(key ?? 'g', nowMs);
    }
    return starts.slice(count).every((atMs, at) => atMs - starts[at] >= 100);
  });
  fc.assert(property, { seed: 1 });
});

it('lets only a window of overdue keys through, each with a slot', () => {
  const pace = new Pace({ count: 2, perMs: 1_000 });
  for (const key of 'abcd') pace.book(key, 0);

  expect([...'abcd'].map((key) => pace.book(key, 9_000))).toEqual([0, 0, 1_000, 1_000]);
  expect([...'ab'].map((key) => pace.take(key, 9_005))).toEqual([0, 0]);
});

it('remembers no booking past its limit', () => {
  const pace = new Pace({ count: 1, perMs: 1_000 });
  for (let key = 0; key < MAX_BOOKINGS; key++) pace.book(String(key), 0);

  expect([pace.book('x', 0), pace.book('y', 0)]).toEqual([1e8, 1e8]);
});
