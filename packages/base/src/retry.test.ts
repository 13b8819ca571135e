import { expect, it, vi } from 'vitest';
import { backoff } from './backoff.ts';
import { retrying } from './retry.ts';

it('doubles a pause up to its longest, and takes off at most half for jitter', () => {
  const pauseMs = backoff(100, 500);
  expect([1, 2, 3, 4, 2_000].map((failures) => pauseMs(failures))).toEqual([
    100, 200, 400, 500, 500,
  ]);
  expect(pauseMs(2, 1)).toBe(100);
});

it('pauses as the policy says, and throws the last error when it gives up', async () => {
  const sleep = vi.fn(async () => {});
  let tries = 0;
  const work = () => Promise.reject(new Error(`try ${++tries}`));

  await expect(retrying(work, (_, failures) => [0, 7][failures - 1], { sleep })).rejects.toThrow(
    'try 3',
  );
  expect(sleep.mock.calls).toEqual([[0], [7]]);
});

it('ends a pause when its signal aborts', async () => {
  const work = () => Promise.reject(new Error('down'));
  await expect(retrying(work, () => 1e6, { signal: AbortSignal.abort() })).rejects.toThrow(
    /aborted/,
  );
});
