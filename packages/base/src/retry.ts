import { setTimeout } from 'node:timers/promises';

/** Gives the pause before the next try, or undefined to give up. `failures` counts from 1. */
type Policy = (error: unknown, failures: number) => number | undefined;

/** A clock of the caller's own, or a signal that ends a real pause. */
interface Waiting {
  readonly sleep?: (ms: number) => Promise<unknown>;
  readonly signal?: AbortSignal | undefined;
}

/** Repeats work until it succeeds or the policy gives up, and then throws its last error. */
export async function retrying<T>(
  work: () => Promise<T>,
  pauseAfter: Policy,
  waiting: Waiting = {},
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await work();
    } catch (error) {
      const pauseMs = pauseAfter(error, failures);
      if (pauseMs === undefined) throw error;
      await (waiting.sleep?.(pauseMs) ??
        setTimeout(pauseMs, undefined, { signal: waiting.signal }));
    }
  }
}

/** Our errors say so themselves when a later try may succeed. */
export const isRetryable = (error: unknown): error is Error =>
  error instanceof Error && 'retryable' in error && error.retryable === true;
