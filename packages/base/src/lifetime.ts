import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRetryable } from './retry.ts';

/** What closes when: first what takes new work, then the bus, which drains, then what it needed. */
const PHASES = ['intake', 'bus', 'models', 'stores', 'locks'] as const;

export interface Lifetime {
  /** Ends the process's work with this error. */
  readonly fail: (error: unknown) => void;
  /** Aborted once closing begins. */
  readonly signal: AbortSignal;
  /** Within a phase, closers start in the order given and run together. */
  onClose(phase: (typeof PHASES)[number], close: () => unknown): void;
  /** Repeats work until closing begins. An outage skips a round; any other error is a failure. */
  every(ms: number, work: () => unknown): void;
}

/** Runs `work` until it ends or something fails, then closes all that was opened for it. */
export async function withLifetime<T>(work: (life: Lifetime) => Promise<T>): Promise<T> {
  const closers: { phase: string; close: () => unknown }[] = [];
  const closing = new AbortController();
  const { signal } = closing;
  // Each loop listens while it sleeps, and a gateway has one for every topic's lag.
  setMaxListeners(0, signal);
  let fail: Lifetime['fail'] = () => undefined;
  const failure = new Promise<never>((_, reject) => (fail = reject));

  async function repeat(ms: number, round: () => unknown): Promise<void> {
    while (await sleep(ms, true, { signal }).catch(() => false)) {
      try {
        await round();
      } catch (error) {
        if (!isRetryable(error)) fail(error);
      }
    }
  }

  const life: Lifetime = {
    fail,
    signal,
    // What finishes opening after a failure elsewhere would otherwise keep the process alive.
    onClose: (phase, close) =>
      void (signal.aborted ? quietly(close) : closers.push({ phase, close })),
    every: (ms, round) => void repeat(ms, round),
  };
  try {
    return await Promise.race([failure, work(life)]);
  } finally {
    closing.abort();
    for (const phase of PHASES) {
      await Promise.all(
        closers.filter((each) => each.phase === phase).map(({ close }) => quietly(close)),
      );
    }
  }
}

/** A closer that fails must neither hide the first error nor keep the others open. */
function quietly(close: () => unknown): Promise<unknown> {
  return new Promise((done) => done(close())).catch(() => undefined);
}
