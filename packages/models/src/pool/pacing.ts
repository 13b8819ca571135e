import { backoff } from '@interlock/base/backoff';
import type { Rate } from '@interlock/config';

export const backoffMs = backoff(250, 10_000);

/** A sliding window: no span of `perMs` holds more than `count` starts. */
export class RateWindow {
  readonly #rate: Rate;
  readonly #startsMs: number[] = [];
  #oldest = 0;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  get opensAtMs(): number {
    return (this.#startsMs[this.#oldest] ?? -Infinity) + this.#rate.perMs;
  }

  record(nowMs: number): void {
    this.#startsMs[this.#oldest] = nowMs;
    this.#oldest = (this.#oldest + 1) % this.#rate.count;
  }
}
