import { ApiError } from './api-error.ts';

/** Takes a share until `done` is aborted, or throws `OVERLOADED`. */
export type Quota = (done: AbortSignal, amount?: number) => void;

export function createQuota(limit: number, what: string): Quota {
  let used = 0;
  return (done, amount = 1) => {
    if (done.aborted) return;
    if (used + amount > limit) {
      throw new ApiError('OVERLOADED', `This gateway has too many ${what}. Try again shortly.`);
    }
    used += amount;
    done.addEventListener('abort', () => (used -= amount));
  };
}
