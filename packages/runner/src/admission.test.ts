import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createGates } from './admission.ts';

it('admits in order as slots come free, and one full pool holds up no other', async () => {
  const admission = createGates(() => 1, { nowMs: () => 0 });
  const admitted = [];
  for (const [pool, id] of [
    ['slow', 'a'],
    ['slow', 'a'],
    ['slow', 'b'],
    ['slow', 'c'],
    ['fast', 'd'],
  ]) {
    void admission.enter(pool, id, 9).then(() => admitted.push(id));
  }
  await setImmediate();
  expect(admitted).toEqual(['a', 'a', 'd']);

  admission.leave('a');
  admission.leave('a');
  await setImmediate();
  expect(admitted).toEqual(['a', 'a', 'd', 'b']);
});

it('turns away those who wait when it closes', async () => {
  const admission = createGates(() => 1, { nowMs: () => 0 });
  const answers = [admission.enter('p', 'a', 9), admission.enter('p', 'b', 9)];
  admission.close();
  expect(await Promise.all([...answers, admission.enter('q', 'c', 9)])).toEqual([
    9,
    undefined,
    undefined,
  ]);
});

it('feeds an outage one task at a time, until one finishes in time', async () => {
  let nowMs = 0;
  const gates = createGates(() => 2, { nowMs: () => nowMs });
  for (const id of 'abcde') void gates.enter('p', id, 10);
  nowMs = 10;
  gates.leave('a');
  gates.leave('b');
  expect(gates.inside()).toEqual(['c']);

  gates.leave('c');
  expect(gates.inside()).toEqual(['d', 'e']);
});
