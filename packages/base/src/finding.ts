/** The result of one of `doctor`'s tests. */
export interface Finding {
  /** A warning is what could not be shown either way, or will matter only later. */
  readonly status: 'ok' | 'warning' | 'failed';
  /** What was found and, unless all is well, the fix. It holds no secret. */
  readonly detail: string;
  /** For programs, where one status has several causes. */
  readonly code?: string;
}

export const ok = (detail: string): Finding => ({ status: 'ok', detail });
export const warning = (detail: string): Finding => ({ status: 'warning', detail });
export const failed = (detail: string): Finding => ({ status: 'failed', detail });
