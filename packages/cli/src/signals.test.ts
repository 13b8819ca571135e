import { expect, it, onTestFinished } from 'vitest';
import { withLifetime } from '@interlock/base/lifetime';
import { untilSignal } from './terminal.ts';

it('listens until every listener has heard the first signal, and not for a second', async () => {
  const others = process.listenerCount('SIGINT');
  const counts = [];
  const count = () => void counts.push(process.listenerCount('SIGINT') - others);
  onTestFinished(() => void process.off('SIGINT', count));

  await withLifetime(async (life) => {
    const stopped = untilSignal(life);
    process.on('SIGINT', count).emit('SIGINT');
    await stopped;
    count();
  });

  expect(counts).toEqual([2, 1]);
});
