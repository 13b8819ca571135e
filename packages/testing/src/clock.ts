import { ConfigError, longDurationMs } from '@interlock/config';
import type { Clock } from '@interlock/sdk';

export interface TestClock extends Clock {
  /** By milliseconds, or as a scene writes it, such as `'2h'`. Resolves once what fell due has been done. */
  advance(by: number | string): Promise<void>;
}

/** A clock that stands still until it is moved. Give it to `createInterlock` as `clock`. */
export function testClock(start: Date | string | number = Date.now()): TestClock {
  let nowMs = new Date(start).getTime();
  if (Number.isNaN(nowMs))
    throw new ConfigError('Start the clock at a time such as 2027-01-31T09:00Z.');
  const sleepers = new Map<() => void, number>();
  const listeners = new Set<() => Promise<void>>();

  return {
    nowMs: () => nowMs,
    // The engine also sleeps between looks at its store, so a sleep ends in real time too.
    sleep: (ms) =>
      new Promise((resolve) => {
        const timer = setTimeout(wake, ms);
        sleepers.set(wake, nowMs + ms);
        function wake(): void {
          clearTimeout(timer);
          sleepers.delete(wake);
          resolve();
        }
      }),
    onMove(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async advance(by) {
      const ms = typeof by === 'string' ? longDurationMs.safeParse(by).data : by;
      if (ms === undefined || !(ms >= 0 && ms < Infinity))
        throw new ConfigError('Move the clock forward, by milliseconds or a span such as 2h.');
      nowMs += Math.round(ms);
      for (const [wake, untilMs] of sleepers) if (untilMs <= nowMs) wake();
      for (const listener of listeners) await listener();
    },
  };
}
