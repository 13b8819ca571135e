import { setTimeout as sleep } from 'node:timers/promises';
import { backoff } from '@interlock/base/backoff';
import { Refusal } from '../http/connections.ts';

const TRIES = 3;
const ALL_TRIES_MS = 20_000;
/** A try with less time than this would only hide the last real fault behind a timeout. */
const SHORTEST_TRY_MS = 1_000;
const backoffMs = backoff(400);

export type Tried<T> =
  { readonly value: T } | { readonly fault: string; readonly retryAfterMs?: number | undefined };

interface Deadline {
  readonly startByMs: number;
  readonly endByMs: number;
}

/** Repeats a read whose fault may pass. Once `closed`, it rejects with an abort instead. */
export async function withTries<T>(
  closed: AbortSignal,
  read: (deadline: Deadline) => Promise<Tried<T>>,
): Promise<T> {
  const endByMs = performance.now() + ALL_TRIES_MS;
  const startByMs = endByMs - SHORTEST_TRY_MS;
  for (let count = 1; ; count++) {
    const tried = await read({ startByMs, endByMs });
    if ('value' in tried) return tried.value;
    closed.throwIfAborted();
    const pauseMs = Math.max(tried.retryAfterMs ?? 0, backoffMs(count, Math.random()));
    if (count === TRIES || performance.now() + pauseMs > startByMs) throw new Refusal(tried.fault);
    await sleep(pauseMs, undefined, { signal: closed });
  }
}
