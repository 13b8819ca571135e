import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mapInOrder } from './in-order.ts';

it('emits in order, and never works on more than its width', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(5)), fc.integer({ min: 1, max: 4 }), async (delays, width) => {
      const emitted = [];
      let working = 0;
      const work = async ([at, ticks]) => {
        expect((working += 1)).toBeLessThanOrEqual(width);
        for (let tick = 0; tick < ticks; tick += 1) await setImmediate();
        working -= 1;
        return at;
      };
      await mapInOrder(delays.entries(), width, work, async (at) => void emitted.push(at));
      expect(emitted).toEqual([...delays.keys()]);
    }),
    { seed: 1 },
  );
});

it('stops reading behind one stuck item, and at a failure', async () => {
  let [read, fail] = [0];
  function* endless() {
    for (;;) yield (read += 1);
  }
  const work = async (n) => n === 1 && new Promise((_, reject) => (fail = reject));
  const done = mapInOrder(endless(), 2, work, async () => undefined);
  await setImmediate();
  expect(read).toBe(4_098);

  fail(new Error('stuck'));
  await expect(done).rejects.toThrow('stuck');
});
