import { forge } from './settings.ts';
import { reviewSchema } from '@interlock/review';
import { Refusal } from '../http/connections.ts';
import type { Writer } from '../port.ts';
import type { Order } from '@interlock/base/connections';
import { paramsOf } from '../params.ts';
import type { Api } from './api.ts';
import type { Ask } from './ask.ts';
import { isDeclined, Passing, Throttled } from './faults.ts';
import { postCheckRun, postStatus } from './post/check.ts';
import { progressOf, type Progress } from './post/progress.ts';

const TRY_MS = 14_500;
/** A forge may still be storing a post that we gave up on, and a look-up then would not find it. */
const SETTLE_MS = { least: 1_000, most: 15_000 };

export function writerOf(api: Api): Writer {
  const progresses = new Map<string, Progress>();
  const turns = new Set<string>();

  async function postReview(ask: Ask, { params, idempotencyKey }: Order): Promise<string> {
    const given = paramsOf(forge.writes['post-review'].params, params);
    const review = paramsOf(reviewSchema, given.review, 'with.review');
    const pull = `${given.repo.toLowerCase()}#${given.number}`;
    // A scene's `subject` does this across processes.
    if (turns.has(pull)) throw new Passing('Another review is being posted there.');
    turns.add(pull);
    try {
      const progress = progressOf(progresses, idempotencyKey);
      const { refused } = progress;
      const login = await api.login(ask);
      return await api.forge.postReview({
        ...given,
        review,
        ask,
        askOnce: progress.remembering(ask),
        refused,
        login,
      });
    } finally {
      turns.delete(pull);
    }
  }

  async function postCheck(ask: Ask, { params, idempotencyKey: key }: Order): Promise<string> {
    const given = paramsOf(forge.writes['post-check'].params, params);
    const review = paramsOf(reviewSchema, given.review, 'with.review');
    const check = { ...given, review, ask, key, login: await api.login(ask) };
    // Only an App can make check runs, be it ours or the one behind a token.
    if (!api.forge.hasCheckRuns || !check.login.endsWith('[bot]')) return postStatus(check);
    return postCheckRun(check).catch((error: unknown) => {
      if (!isDeclined(error, 403)) throw error;
      return postStatus(check);
    });
  }

  function post(ask: Ask, order: Order): Promise<string> {
    if (order.operation === 'post-review') return postReview(ask, order);
    if (order.operation === 'post-check') return postCheck(ask, order);
    throw new Refusal('A forge can do post-review or post-check.');
  }

  return {
    async perform(order) {
      try {
        const detail = await post(settling(api.until(performance.now() + TRY_MS)), order);
        progresses.delete(order.idempotencyKey);
        return { kind: 'delivered', detail };
      } catch (error) {
        if (error instanceof Passing)
          return { kind: 'again', detail: error.message, retryAfterMs: error.retryAfterMs };
        progresses.delete(order.idempotencyKey);
        if (error instanceof Refusal) return { kind: 'refused', detail: error.message };
        throw error;
      }
    },
    close: () => api.close(),
  };
}

/** The slower a post was to fail, the longer the wait before it is looked up. */
function settling(ask: Ask): Ask {
  return async (call) => {
    const startMs = performance.now();
    try {
      return await ask(call);
    } catch (error) {
      if (call.method === undefined || !(error instanceof Passing) || error instanceof Throttled)
        throw error;
      const settleMs = Math.min(
        SETTLE_MS.least + 2 * (performance.now() - startMs),
        SETTLE_MS.most,
      );
      throw new Passing(
        error.message,
        Math.ceil(Math.max(error.retryAfterMs ?? 0, settleMs)),
        error.status,
      );
    }
  };
}
