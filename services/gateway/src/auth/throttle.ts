import type { Clock } from '@interlock/bus';
import { ApiError } from '@interlock/tasks/calls/api-error';
import type { Limits } from '@interlock/tasks/calls/limits';

export interface Sender {
  /** The other end of the connection, which may be a proxy. */
  readonly peer: string;
  /** Whom the peer says it speaks for. */
  readonly forwardedFor: string;
}

/** Counts an attempt as failed, or throws `OVERLOADED`. Call what it gives if the attempt succeeds. */
export type Throttle = (sender: Sender) => () => void;

const WINDOW_MS = 60_000;
const MAX_COUNTS = 100_000;

/**
 * One person's failures do not shut out the others behind a proxy. Since a peer can claim to speak
 * for anyone, its attempts have a bound of their own.
 */
export function createThrottle(clock: Clock, limits: Limits): Throttle {
  let window = { endsAtMs: 0, counts: new Map<string, number>() };
  return ({ peer, forwardedFor }) => {
    const nowMs = clock.nowMs();
    if (nowMs >= window.endsAtMs) window = { endsAtMs: nowMs + WINDOW_MS, counts: new Map() };
    const { counts, endsAtMs } = window;
    const countOf = (key: string): number => counts.get(key) ?? 0;
    const client = `${peer} ${forwardedFor.slice(-64)}`;
    if (
      countOf(client) >= limits.failedSignIns ||
      countOf(peer) >= limits.signIns ||
      counts.size >= MAX_COUNTS
    ) {
      const seconds = Math.ceil((endsAtMs - nowMs) / 1_000);
      const message = `There were too many attempts to sign in. Try again in ${seconds} s.`;
      throw new ApiError('OVERLOADED', message, seconds);
    }
    for (const key of [peer, client]) counts.set(key, countOf(key) + 1);
    return () => void counts.set(client, countOf(client) - 1);
  };
}
