import type { TaskState } from './state.ts';
import { stepsIn } from './steps.ts';

/**
 * The task with its facts as they were when it last came to a person, since the committer may have
 * read newer ones. A reviewer's facts, choices and derived values must all come from these.
 */
export function asShown(task: TaskState, nowMs: number): TaskState {
  const step = stepsIn(task.round).recheck(task.reviews.length - 1);
  const body = task.journal.find((entry) => entry.step === step)?.body;
  const factsJson = body?.$case === 'rechecked' ? body.value.factsJson : '';
  if (factsJson === '') return task;
  return { ...task, gathered: { nowMs, ...task.gathered, factsJson } };
}
