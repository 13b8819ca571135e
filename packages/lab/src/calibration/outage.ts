import { heldOf, linkOf, turnsOf, type Reason, type TaskState } from '@interlock/core';
import type { Scene } from '@interlock/scene';
import { Finish } from '@interlock/wire';

const OUTAGES: readonly string[] = [
  'deadline',
  'stalled',
  'parked',
  'fact_unavailable',
  'check_unavailable',
] satisfies Reason[];

/** The reason of a task that an outage ended. */
export function outageIn(task: TaskState): string | undefined {
  const reason = (task.decision ?? heldOf(task))?.reason ?? '';
  return OUTAGES.includes(reason) ? reason : undefined;
}

/** Whether a model of the chain lost its answer to an outage. The panel counts with the last model. */
export function isDisturbed(task: TaskState, scene: Scene, link: number): boolean {
  const seats =
    link < scene.chain.length ? [link] : [...task.seats.keys()].filter((seat) => seat >= link);
  const hasFailed = seats
    .flatMap((seat) => turnsOf(task, seat))
    .some(
      ({ answer, verdict, tool }) =>
        answer?.finish === Finish.FAILED ||
        verdict?.reason === 'breaker_unavailable' ||
        verdict?.reason === 'check_unavailable' ||
        !!tool?.error,
    );
  return hasFailed || (outageIn(task) !== undefined && link >= linkOf(task, scene));
}
