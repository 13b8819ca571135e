import { setTimeout } from 'node:timers/promises';

/** Passed in everywhere, so that a test can control time. */
export interface Clock {
  nowMs(): number;
  sleep(ms: number): Promise<void>;
}

export const systemClock: Clock = { nowMs: () => Date.now(), sleep: (ms) => setTimeout(ms) };
