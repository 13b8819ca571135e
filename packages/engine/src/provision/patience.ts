import type { Clock } from '@interlock/bus';

const PAUSE_MS = 1_000;

/** A server that does not answer at the start is reported as a mistake, with the outage as its cause. */
function isPassing(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  return ('retryable' in error && error.retryable === true) || isPassing(error.cause);
}

export type Patience = <T>(work: () => Promise<T>) => Promise<T>;

/** Repeats work while its server is away, until one deadline that all the work shares. */
export function patienceFor(waitMs: number, clock: Clock, tell: (text: string) => void): Patience {
  const giveUpAtMs = clock.nowMs() + waitMs;
  let told: string | undefined;
  return async (work) => {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!isPassing(error) || clock.nowMs() >= giveUpAtMs) throw error;
        if (error.message !== told) tell(`${error.message} Trying again.`);
        told = error.message;
        await clock.sleep(PAUSE_MS);
      }
    }
  };
}
