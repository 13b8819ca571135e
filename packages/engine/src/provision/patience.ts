import { isRetryable, retrying } from '@interlock/base/retry';
import type { Clock } from '@interlock/bus';

const PAUSE_MS = 1_000;

/** A server that does not answer at the start is reported as a mistake, with the outage as its cause. */
const isPassing = (error: unknown): error is Error =>
  isRetryable(error) || (error instanceof Error && isPassing(error.cause));

export type Patience = <T>(work: () => Promise<T>) => Promise<T>;

/** Repeats work while its server is away, until one deadline that all the work shares. */
export function patienceFor(waitMs: number, clock: Clock, tell: (text: string) => void): Patience {
  const giveUpAtMs = clock.nowMs() + waitMs;
  let told: string | undefined;
  function pauseAfter(error: unknown): number | undefined {
    if (!isPassing(error) || clock.nowMs() >= giveUpAtMs) return undefined;
    if (error.message !== told) tell(`${error.message} Trying again.`);
    told = error.message;
    return PAUSE_MS;
  }
  return (work) => retrying(work, pauseAfter, clock);
}
