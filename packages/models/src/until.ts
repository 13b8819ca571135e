import { once } from 'node:events';

/** Rejects as soon as a signal aborts, though `work` may need a moment more to wind down. */
export async function until<T>(
  signals: readonly AbortSignal[],
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  for (const signal of signals) signal.throwIfAborted();
  const joined = new AbortController();
  const abort = (): void => joined.abort(signals.find(({ aborted }) => aborted)?.reason);
  const aborted = once(joined.signal, 'abort').then((): never => {
    throw joined.signal.reason;
  });
  for (const signal of signals) signal.addEventListener('abort', abort);
  try {
    return await Promise.race([work(joined.signal), aborted]);
  } finally {
    for (const signal of signals) signal.removeEventListener('abort', abort);
  }
}
