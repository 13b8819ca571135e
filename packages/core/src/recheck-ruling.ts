import { canonicalJson, ExpressionError } from '@interlock/scene';
import { Standing, type Held } from '@interlock/wire';
import type { Assessment } from './assess.ts';
import { wouldActOtherwise } from './changes.ts';
import { follows } from './edition.ts';
import { hold } from './hold.ts';
import { assessAgain, faultsOf, intentOf, type Fresh, type Recheck } from './intent.ts';
import type { Reason } from './reasons.ts';
import { scopeOf, withMove } from './scope.ts';
import { asShown } from './shown.ts';
import { present, type Review, type TaskState } from './state.ts';
import type { Draft } from './steps.ts';

/** Sends an approved task back to review. `refusal` tells the reviewer who waits for the answer. */
export function refuse(
  task: TaskState,
  reason: Reason,
  detail: string,
  more: Partial<Held> = {},
): Draft {
  const review = task.reviews.at(-1);
  // An edit that fails leaves the task as it was.
  const before = review?.ruling?.edited === true && more.move === undefined ? review.held : {};
  return hold(task, reason, detail, undefined, {
    ...before,
    detail,
    refusal: review === undefined ? '' : reason,
    ...more,
  });
}

/** A ruling binds what the reviewer saw. `verdict` is its move's, on the fresh facts. */
export function recheckRuling(
  task: TaskState,
  fresh: Fresh,
  { held, ruling: given }: Review,
  verdict: Assessment,
  isSameScene: boolean,
): Recheck {
  const [ruling, intent] = [present(given, 'a ruling'), intentOf(task)];
  const back = (...words: [Reason, string, Partial<Held>?]): Recheck => ({
    drafts: [refuse(task, ...words)],
  });
  const { reviewMs, version, actions } = fresh.scene;

  if (!isSameScene) return back('scene_changed', 'The scene changed after the ruling. Look again.');
  if (reviewMs > 0 && fresh.nowMs >= ruling.atMs + reviewMs)
    return back('expired', 'The approval expired before it was committed.');
  if (verdict.standing !== Standing.VALID)
    return back(verdict.reason === '' ? 'unknown_action' : verdict.reason, faultsOf(verdict));
  const move = present(verdict.move, 'a move');
  // An edit has no derived values of its own, so it binds those that the facts shown give it.
  const shown = follows(task, 'shownFacts') ? asShown(task, fresh.gathered.nowMs) : task;
  const seen = ruling.edited
    ? shown.gathered && assessAgain(shown, fresh.scene, intent.seat, move).move
    : ruling.move;
  if (seen !== undefined && canonicalJson(move) !== canonicalJson(seen)) {
    return back('proposal_changed', 'Its derived values have changed. Look again.', { move });
  }
  if (follows(task, 'shownEffects') && wouldActOtherwise(shown, fresh, { ...intent, move })) {
    const detail = 'Facts that its effects read have changed. Look again.';
    return back('proposal_changed', detail, { move, reviewers: [] });
  }

  const reviewers = [
    ...(ruling.edited || held.version !== version ? [] : held.reviewers).filter((by) =>
      stillCounts(task, by, fresh),
    ),
    ruling.by,
  ];
  try {
    const rule = actions.get(move.action)?.approvers;
    const needed =
      rule === undefined
        ? 1
        : rule.evaluate(
            withMove(scopeOf({ ...task, gathered: fresh.gathered }, intent.seat), move),
          );
    if (typeof needed !== 'number')
      return back('expression_error', 'The approvers of the action must be a number.');
    if (reviewers.length >= needed)
      return { decision: { ...intent, move, reviewers, factsJson: fresh.gathered.factsJson } };
    const detail = `${reviewers.length} of the ${needed} people needed have approved it.`;
    return back('needs_second_approval', detail, { move, reviewers, version, refusal: '' });
  } catch (error) {
    return back('expression_error', ExpressionError.from(error).message);
  }
}

/** By the time of the approval itself, since each refused edit starts the task's wait anew. */
function stillCounts({ reviews }: TaskState, by: string, { scene, nowMs }: Fresh): boolean {
  const isFresh = (atMs: number): boolean => scene.reviewMs === 0 || nowMs < atMs + scene.reviewMs;
  return reviews.some(
    ({ ruling }, at) =>
      ruling?.by === by && reviews[at + 1]?.held.refusal === '' && isFresh(ruling.atMs),
  );
}
