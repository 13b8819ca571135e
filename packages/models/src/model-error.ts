export type ModelErrorCode =
  /** A wrong key, model name, URL or parameter. Only a person can fix it. */
  | 'MODEL_MISCONFIGURED'
  | 'MODEL_UNREACHABLE'
  | 'MODEL_OVERLOADED'
  | 'MODEL_RATE_LIMITED'
  | 'MODEL_QUOTA_SPENT'
  | 'MODEL_TIMEOUT';

interface ModelErrorOptions {
  readonly cause?: unknown;
  readonly retryAfterMs?: number | undefined;
  readonly retryable?: boolean;
  readonly blameless?: boolean;
}

/** A fault of the provider or its configuration. It costs a task no attempt. */
export class ModelError extends Error {
  override readonly name = 'ModelError';
  readonly code: ModelErrorCode;
  readonly retryable: boolean;
  readonly retryAfterMs: number | undefined;
  /** True when no prompt could have caused it, as with a refused connection. */
  readonly blameless: boolean;

  constructor(code: ModelErrorCode, message: string, options: ModelErrorOptions = {}) {
    super(message, options);
    this.code = code;
    this.retryable = options.retryable ?? code !== 'MODEL_MISCONFIGURED';
    this.retryAfterMs = options.retryAfterMs;
    this.blameless =
      options.blameless ?? (code === 'MODEL_RATE_LIMITED' || code === 'MODEL_QUOTA_SPENT');
  }
}

/** A provider has learned why its answer was of no use, and wants the same prompt again at once. */
export class AskAgain extends Error {
  override readonly name = 'AskAgain';
}

export const misconfigured = (message: string, cause?: unknown): ModelError =>
  new ModelError('MODEL_MISCONFIGURED', message, { cause });

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
