import type { Ports } from '@interlock/runner';
import type { Accepted } from '../intake.ts';
import { ApiError } from './api-error.ts';

/** Runs `submit` if there is room for one more running task, and otherwise throws `OVERLOADED`. */
export type Backlog = (id: string, submit: () => Promise<Accepted>) => Promise<Accepted>;

const STALE_MS = 250;

export function createBacklog({ store, clock }: Ports, limit: number): Backlog {
  let accepted = 0;
  let storing = 0;
  /** The store's count, less what this process had accepted by then. */
  let offset = 0;
  let countedAtMs = -Infinity;
  let counting: Promise<void> | undefined;

  async function count(): Promise<void> {
    const before = accepted;
    offset = (await store.journals.countRunning(limit)) - before;
    countedAtMs = clock.nowMs();
  }

  return async (id, submit) => {
    if (Math.abs(clock.nowMs() - countedAtMs) >= STALE_MS) {
      await (counting ??= count().finally(() => (counting = undefined)));
    }
    if (offset + accepted + storing >= limit) {
      // A repeat adds nothing to the backlog, and is how a submitter learns its outcome.
      if ((await store.journals.read(id)).length > 0) return submit();
      throw new ApiError(
        'OVERLOADED',
        `The backlog is at its limit of ${limit} running tasks. Try again shortly.`,
      );
    }
    storing += 1;
    try {
      const result = await submit();
      if (result.isNew) accepted += 1;
      return result;
    } finally {
      storing -= 1;
    }
  };
}
