import type { ApiError } from './api-error.ts';
import type { Limits } from './limits.ts';
import type { Quota } from './quota.ts';

/** How much the callers of one process may ask of it, and for how long. */
export interface Allowance {
  readonly limits: Limits;
  /** Aborted when the process starts to close. */
  readonly closing: AbortSignal;
  readonly takeBytes: Quota;
  readonly refusalFor: (error: unknown) => ApiError;
}
