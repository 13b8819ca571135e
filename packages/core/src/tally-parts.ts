import type { Scene } from '@interlock/scene';
import { called } from './call.ts';
import { lastWordOf } from './due.ts';
import { partsOf } from './parts.ts';
import { fallBack, settle } from './settle.ts';
import type { TaskState } from './state.ts';
import type { Draft } from './steps.ts';

/** Calls every part's seat at once, and then the merge's, whose answer becomes the task's proposal. */
export function tallyParts(task: TaskState, scene: Scene, nowMs: number): Draft | undefined {
  const seats = task.gathered ? partsOf(task, scene).map((_, at) => at + 1) : [];
  const merger = seats.length + 1;
  if (lastWordOf(task, merger) !== undefined) return settle(task, scene, [merger], false);
  if (nowMs >= task.deadlineMs)
    return fallBack(
      task,
      scene,
      'deadline',
      "The parts were not merged by the scene's deadline.",
      undefined,
      merger,
    );

  const isOverdue = nowMs >= task.wakeMs;
  if (task.seats.has(merger)) return isOverdue ? called(task, [], task.deadlineMs) : undefined;
  if (isOverdue || seats.every((seat) => lastWordOf(task, seat) !== undefined))
    return called(task, [merger], task.deadlineMs);
  const uncalled = seats.filter((seat) => !task.seats.has(seat));
  return uncalled.length > 0 ? called(task, uncalled, task.wakeMs) : undefined;
}
