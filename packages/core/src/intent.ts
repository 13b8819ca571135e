import { ExpressionError, parseObject, type Scene } from '@interlock/scene';
import { Standing, type Decision, type Finding, type Gathered, type Move } from '@interlock/wire';
import { assess, failing, type Assessment } from './assess.ts';
import { runChecks } from './checks.ts';
import { scopeOf } from './scope.ts';
import { decisionOf } from './settle.ts';
import { present, type TaskState } from './state.ts';
import type { Draft } from './steps.ts';

/** What the committer has just observed. */
export interface Fresh {
  readonly scene: Scene;
  readonly gathered: Gathered;
  readonly nowMs: number;
  /** Absent until `recheck` asks for them. */
  readonly findings?: Finding[];
}

export type Recheck =
  { readonly drafts: Draft[] } | { readonly run: Move } | { readonly decision: Decision };

/** What a task would commit, before it is checked again. */
export function intentOf({ reviews, tallied }: TaskState): Decision {
  const review = reviews.at(-1);
  if (review?.ruling === undefined) return present(tallied, 'a tally');
  const { approved, by, note: detail, move } = review.ruling;
  if (by === '')
    return decisionOf({
      rejected: true,
      move: review.held.move,
      reason: 'expired',
      detail: 'Nobody ruled in time.',
    });
  const ruled = { decidedBy: 'reviewer', reviewers: [by], detail, seat: review.held.seat };
  return decisionOf(
    approved
      ? { ...ruled, move }
      : { ...ruled, rejected: true, move: review.held.move, reason: 'rejected_by_reviewer' },
  );
}

export function assessAgain(
  task: TaskState,
  scene: Scene,
  seat: number,
  { action, argsJson }: Move,
): Assessment {
  const scope = scopeOf(task, seat);
  try {
    const failure = runChecks(scene.checks, scope);
    return failure
      ? failing(Standing.REVIEW, 'check_failed', failure.faults)
      : assess(scene, scope, action, parseObject(argsJson), task);
  } catch (error) {
    return failing(Standing.REVIEW, 'expression_error', [ExpressionError.from(error).message]);
  }
}

export const faultsOf = ({ faults }: Assessment): string =>
  faults.join(' ') || 'A tool cannot be a decision.';
