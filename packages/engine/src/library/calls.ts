// Makes a call in this process end as one over HTTP would: with an `InterlockError`, or its signal's reason.
import { refusalFor, STATUSES } from '@interlock/tasks/calls/api-error';
import { errorOf, InterlockError, type CallOptions } from '@interlock/sdk';

export interface Calls {
  /** `done` is aborted when the call ends, the caller gives up, or Interlock closes. */
  run<Result>(
    options: CallOptions | undefined,
    work: (done: AbortSignal) => Promise<Result>,
  ): Promise<Result>;
  /** Rejects the calls under way, and all later ones. The first reason stands. */
  end(why: InterlockError): void;
}

export function createCalls(): Calls {
  // Not listeners on one signal, which take longer to add the more there are.
  const underWay = new Set<(why: unknown) => void>();
  let ended: InterlockError | undefined;

  return {
    async run(options, work) {
      const signal = options?.signal;
      signal?.throwIfAborted();
      if (ended !== undefined) throw ended;
      const done = new AbortController();
      let stop: (why: unknown) => void = () => undefined;
      const giveUp = (): void => stop(signal?.reason);
      try {
        return await new Promise((resolve, reject) => {
          underWay.add((stop = reject));
          signal?.addEventListener('abort', giveUp);
          work(done.signal).then(resolve, (error: unknown) => stop(ended ?? asRefusal(error)));
        });
      } finally {
        underWay.delete(stop);
        signal?.removeEventListener('abort', giveUp);
        // With no reason, each call would pay for an exception and its stack.
        done.abort('ended');
      }
    },
    end(why) {
      ended ??= why;
      for (const stop of underWay) stop(ended);
    },
  };
}

export function asRefusal(error: unknown): InterlockError {
  const { code, message } = refusalFor(error, () => undefined);
  // The caller is the operator, so a fault is not hidden from it.
  return code === 'INTERNAL'
    ? asFault(error)
    : errorOf({ code, detail: message, status: STATUSES[code].http });
}

export function asFault(cause: unknown): InterlockError {
  if (cause instanceof InterlockError) return cause;
  const { code, message = String(cause) } = Object(cause) as { code?: unknown; message?: string };
  return new InterlockError(typeof code === 'string' ? code : 'INTERNAL', message, { cause });
}
