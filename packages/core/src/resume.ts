import type { Scene } from '@interlock/scene';
import type { TaskState } from './state.ts';
import { hold } from './hold.ts';
import { stepsIn, type Draft } from './steps.ts';

/** Bounds the model calls of a task that crashes its process every time. */
export const MAX_RESUMES = 20;

/** The times that start when a task is admitted. */
export function clockFor(
  { limits, panel, parts }: Scene,
  deadlineMs: number,
): { deadlineMs: number; wakeMs: number } {
  // The last quarter of the time is the merge's, whatever parts are still silent.
  if (parts !== undefined)
    return { deadlineMs, wakeMs: deadlineMs - Math.ceil(limits.deadlineMs / 4) };
  const patientUntilMs = Math.min(deadlineMs, deadlineMs - limits.deadlineMs + panel.patienceMs);
  return { deadlineMs, wakeMs: panel.voters.length === 0 ? 0 : patientUntilMs };
}

/** For an admitted task whose messages were lost with its process. */
export function resume(task: TaskState, scene: Scene, nowMs: number): Draft {
  if (task.resumes >= MAX_RESUMES) {
    return hold(
      task,
      'stalled',
      `The process stopped ${MAX_RESUMES + 1} times with this task open.`,
    );
  }
  const value = clockFor(scene, nowMs + scene.limits.deadlineMs);
  return { step: stepsIn(task.round).resumed(task.resumes + 1), body: { $case: 'resumed', value } };
}
