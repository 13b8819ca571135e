import type { Task, TaskEffect } from '@interlock/sdk';
import type { Tone } from '../ui/states.tsx';
import { list } from '../words.ts';

export const hasEffect = (
  { effects }: Pick<Task, 'effects'>,
  status: TaskEffect['status'],
): boolean => effects.some((effect) => effect.status === status);

/** What a ruling came to. */
export function outcomeOf(task: Task): string {
  const { status, reviewers = [] } = task;
  const by = reviewers.length > 0 ? ` by ${list(reviewers)}` : '';
  switch (status) {
    case 'committed':
      return `${by === '' ? 'Committed' : `Approved${by}, and committed`}.${effectsOf(task)}`;
    case 'rejected':
      return `Rejected${by}.`;
    case 'review':
      return `Approved${by}. Another person must approve it too.`;
    case 'running':
      return 'It is running again.';
  }
}

function effectsOf(task: Task): string {
  if (hasEffect(task, 'failed')) return ' But an effect failed, and has not been carried out.';
  return hasEffect(task, 'pending') ? ' Its effects are being sent.' : '';
}

/** Green is for what is wholly done. */
export function toneOf(task: Task): Tone {
  if (hasEffect(task, 'failed')) return 'bad';
  if (task.status === 'review') return 'warning';
  return task.status === 'running' || hasEffect(task, 'pending') ? 'plain' : 'good';
}
