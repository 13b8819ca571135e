import { setTimeout as sleep } from 'node:timers/promises';
import type { Rate } from '@interlock/config';

export const MAX_BOOKINGS = 100_000;
/** A booking this long overdue belongs to an effect that was settled some other way. */
const ABANDONED_MS = 600_000;

/**
 * Keeps a connection's calls under its rate limit. Bookings spread a backlog over the time to come.
 * Places are what holds the limit, since a caller may come late for its booking.
 */
export class Pace {
  readonly #rate: Rate;
  readonly #dueMsByKey = new Map<string, number>();
  readonly #lastDueMs: number[] = [];
  /** When each place of the present window was taken, oldest first. A key's is not yet used. */
  readonly #slots = new Map<string | symbol, number>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  /** The wait until `key` should ask again. At 0, a slot is held for it. */
  book(key: string, nowMs: number): number {
    this.#forget(nowMs);
    if (this.#slots.has(key)) return 0;
    const dueMs = this.#dueMsByKey.get(key) ?? this.#enqueue(key, nowMs);
    const waitMs = Math.max(Math.ceil(dueMs - nowMs), this.#waitForSlot(nowMs));
    if (waitMs === 0) this.#slots.set(key, nowMs);
    return waitMs;
  }

  /** Uses a slot for a call that starts now and gives 0, or else gives the wait for one. */
  take(key: string | undefined, nowMs: number): number {
    this.#forget(nowMs);
    if (key !== undefined) this.#slots.delete(key);
    const waitMs = this.#waitForSlot(nowMs);
    if (waitMs > 0) return waitMs;
    if (key !== undefined) this.#dueMsByKey.delete(key);
    this.#slots.set(Symbol(), nowMs);
    return 0;
  }

  /** Like `take`, but waits for a slot that comes before `untilMs`. */
  async takeBy(key: string | undefined, untilMs: number, signal: AbortSignal): Promise<number> {
    for (;;) {
      const waitMs = this.take(key, performance.now());
      if (waitMs === 0 || performance.now() + waitMs > untilMs || signal.aborted) return waitMs;
      await sleep(waitMs, undefined, { signal }).catch(() => undefined);
    }
  }

  #enqueue(key: string, nowMs: number): number {
    const { count, perMs } = this.#rate;
    const dueMs = Math.max(nowMs, (this.#lastDueMs.at(-count) ?? -Infinity) + perMs);
    if (this.#dueMsByKey.size >= MAX_BOOKINGS) return dueMs;
    this.#dueMsByKey.set(key, dueMs);
    if (this.#lastDueMs.push(dueMs) > Math.min(count, MAX_BOOKINGS)) this.#lastDueMs.shift();
    return dueMs;
  }

  #waitForSlot(nowMs: number): number {
    if (this.#slots.size < this.#rate.count) return 0;
    const [oldestMs = nowMs] = this.#slots.values();
    return Math.max(1, Math.ceil(oldestMs + this.#rate.perMs - nowMs));
  }

  #forget(nowMs: number): void {
    dropUntil(this.#slots, nowMs - this.#rate.perMs);
    dropUntil(this.#dueMsByKey, nowMs - ABANDONED_MS);
  }
}

function dropUntil(times: Map<unknown, number>, untilMs: number): void {
  for (const [key, atMs] of times) {
    if (atMs > untilMs) return;
    times.delete(key);
  }
}

const paces = new WeakMap<Rate, Pace>();

/** Reads and writes that were opened from the same settings share one limit. */
export function paceOf(rate: Rate | undefined): Pace | undefined {
  if (rate === undefined) return undefined;
  if (!paces.has(rate)) paces.set(rate, new Pace(rate));
  return paces.get(rate);
}
