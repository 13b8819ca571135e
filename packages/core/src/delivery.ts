import { backoff } from '@interlock/base/backoff';
import { Progress, type Delivery, type Effect, type EffectState } from '@interlock/wire';
import type { TaskState } from './state.ts';
import { stepsIn, type Draft } from './steps.ts';

/** Longer than a try can take. After it, the committer that claimed the try is taken for dead. */
export const LEASE_MS = 20_000;
export const MAX_TRIES = 12;
const FIRST_BACKOFF_MS = 100;
const LONGEST_BACKOFF_MS = 600_000;

/** The first outside effect that is not delivered. They go out in order, so the rest wait behind it. */
export interface Next {
  readonly index: number;
  readonly effect: Effect;
  readonly last: Delivery | undefined;
  readonly tries: number;
}

export const isOutside = ({ kind }: Effect): boolean => kind !== 'update' && kind !== 'insert';

export function nextEffect({ decision, deliveries }: TaskState): Next | undefined {
  for (const [index, effect] of (decision?.effects ?? []).entries()) {
    const own = deliveries.filter((each) => each.effect === index);
    if (!isOutside(effect) || own.at(-1)?.progress === Progress.DELIVERED) continue;
    const series = own.slice(
      own.findLastIndex(({ progress }) => progress === Progress.RETRIED) + 1,
    );
    return {
      index,
      effect,
      last: own.at(-1),
      tries: series.filter(({ progress }) => progress === Progress.SENDING).length,
    };
  }
  return undefined;
}

export const hasFailed = (next: Next | undefined): boolean =>
  next?.last?.progress === Progress.FAILED;

export function isReady(next: Next | undefined, nowMs: number): boolean {
  if (next === undefined || hasFailed(next)) return false;
  return (
    next.last === undefined || next.last.progress === Progress.RETRIED || nowMs >= next.last.wakeMs
  );
}

/** Decided, with every effect delivered. */
export const isSettled = (task: TaskState): boolean =>
  task.decision !== undefined && nextEffect(task) === undefined;

/** `waitMs` is for POSTPONED. Any other step is checked again after one lease, until no effect is left. */
export function progressed(
  task: TaskState,
  { index }: Next,
  progress: Progress,
  nowMs: number,
  { detail = '', waitMs = LEASE_MS } = {},
): Draft {
  const value = { effect: index, progress, detail, wakeMs: nowMs + Math.ceil(waitMs) };
  const after = nextEffect({ ...task, deliveries: [...task.deliveries, value] });
  const wakeMs = after === undefined || hasFailed(after) ? 0 : value.wakeMs;
  return {
    step: stepsIn(task.round).delivery(task.deliveries.length + 1),
    atMs: nowMs,
    body: { $case: 'delivery', value: { ...value, wakeMs } },
  };
}

export function backoffMs(tries: number, retryAfterMs = 0): number {
  return Math.min(LONGEST_BACKOFF_MS, Math.max(retryAfterMs, backoff(FIRST_BACKOFF_MS)(tries)));
}

export function effectStatesOf(task: TaskState): EffectState[] {
  if (task.submitted.trial) {
    return (task.decision?.withheld ?? []).map(({ kind, target }) => {
      return { kind, target, status: 'withheld', detail: '' };
    });
  }
  const next = nextEffect(task);
  return (task.decision?.effects ?? []).map((effect, index) => {
    const { kind, target } = effect;
    if (next === undefined || index < next.index || !isOutside(effect))
      return { kind, target, status: 'delivered', detail: '' };
    const isNext = index === next.index;
    return {
      kind,
      target,
      status: isNext && hasFailed(next) ? 'failed' : 'pending',
      detail: isNext ? (next.last?.detail ?? '') : '',
    };
  });
}
