type Code = 'BAD_DOCUMENT' | 'EMBEDDER_UNAVAILABLE' | 'INDEX_UNAVAILABLE';

export class KnowledgeError extends Error {
  override readonly name = 'KnowledgeError';
  readonly code: Code;
  readonly retryable: boolean;

  constructor(code: Code, message: string, options?: { cause: unknown }) {
    super(message, options);
    this.code = code;
    this.retryable = code === 'INDEX_UNAVAILABLE';
  }
}
