import { heldOf, lastWordOf, turnsOf, type Reason, type TaskState } from '@interlock/core';
import type { Scene } from '@interlock/scene';
import type { Held } from '@interlock/wire';
import { causeOf } from './causes.ts';
import { particularsOf } from './why-particulars.ts';
import { capitalised } from './words.ts';

/**
 * Why a task waits, in one sentence. It holds names from the project and numbers, and never the
 * words of a ticket, a model or a tool. `scene` is the version that the task was routed under.
 */
export function whyOf(task: TaskState, scene: Scene | undefined): string | null {
  if (heldOf(task) === undefined) return null;
  const held = standingHold(task);
  if (held.refusal !== '') return `An approval was refused, because ${causeOf(held.refusal)}.`;
  return `${capitalised(particularsOf(task, held, scene) ?? causeOf(held.reason))}.`;
}

/** An edit that is refused leaves the task waiting for the reason that it had. */
function standingHold({ reviews }: TaskState): Held {
  return reviews
    .map(({ held }) => held)
    .reduce((before, held, at) => {
      const isFailedEdit = held.refusal !== '' && reviews[at - 1]?.ruling?.edited === true;
      return isFailedEdit && held.reason === before.reason ? before : held;
    });
}

/** For these, the sentence says all that the detail does. */
const SELF_EVIDENT: readonly string[] = [
  'needs_approval',
  'needs_second_approval',
  'split',
  'low_confidence',
  'spot_check',
  'handoff',
  'unsure_route',
  'deadline',
] satisfies Reason[];

export function detailOf(task: TaskState): string | null {
  const held = heldOf(task);
  if (held === undefined || held.detail === '') return null;
  return held.refusal === '' && SELF_EVIDENT.includes(held.reason) ? null : held.detail;
}

/** The faults of these quote the answer. */
const QUOTING: readonly string[] = [
  'unknown_action',
  'invalid_args',
  'malformed',
] satisfies Reason[];

export function isDetailByModel(task: TaskState): boolean {
  const { detail = '', seat = 1 } = task.decision ?? heldOf(task) ?? {};
  const word = lastWordOf(task, seat);
  if (!word?.faults.some((fault) => detail.includes(fault))) return false;
  if (word.reason === 'refused') return Boolean(turnsOf(task, seat).at(-1)?.answer?.detail);
  return QUOTING.includes(word.reason);
}
