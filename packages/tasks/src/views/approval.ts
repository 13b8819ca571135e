import { asShown, heldOf, preview, scopeOf, withMove, type TaskState } from '@interlock/core';
import { ExpressionError, HANDOFF, parseObject, type Scene } from '@interlock/scene';
import type { Approval } from '@interlock/sdk';
import type { Held, Move } from '@interlock/wire';

/** A forecast for the reviewer, under the scene as it is deployed now. The committer decides. */
export function approvalOf(stored: TaskState, current: Scene, nowMs: number): Approval | null {
  const held = heldOf(stored);
  if (held?.move === undefined || stored.submitted.trial) return null;
  const { move } = held;
  if (move.action === HANDOFF || !current.actions.has(move.action)) return null;
  const task = asShown(stored, nowMs);
  const edit = { action: move.action, args: parseObject(move.argsJson) };
  return {
    given: givenTo(task, held, current, nowMs),
    needed: neededFor(task, held.seat, move, current),
    faults: preview(task, current, edit, nowMs).faults.map(({ message }) => message),
  };
}

/** An approval belongs to one version of the scene, and expires as the review does. */
function givenTo({ reviews }: TaskState, held: Held, scene: Scene, nowMs: number): string[] {
  if (held.version !== scene.version) return [];
  const standing = reviews.flatMap(({ ruling }, at) =>
    ruling && reviews[at + 1]?.held.refusal === '' ? ruling : [],
  );
  const fresh = standing.filter(
    ({ atMs }) => scene.reviewMs === 0 || nowMs < atMs + scene.reviewMs,
  );
  return held.reviewers.filter((name) => fresh.some(({ by }) => by === name));
}

function neededFor(task: TaskState, seat: number, move: Move, { actions }: Scene): number | null {
  const rule = actions.get(move.action)?.approvers;
  if (rule === undefined) return 1;
  if (task.gathered === undefined) return null;
  try {
    const needed = rule.evaluate(withMove(scopeOf(task, seat), move));
    return typeof needed === 'number' ? needed : null;
  } catch (error) {
    ExpressionError.from(error);
    return null;
  }
}
