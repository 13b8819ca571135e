import type { Scene } from '@interlock/scene';
import { Standing, type Verdict } from '@interlock/wire';
import { isCovered, shortfallOf } from './ceiling.ts';
import { present, type TaskState } from './state.ts';
import { needsVote } from './tiers.ts';

/**
 * What becomes of the answer of a model that has another after it: it stands, it is handed on, or
 * its confidence decides between the two. Calibration uses the same rule.
 */
export function fateOf(scene: Scene, word: Verdict): 'stands' | 'handed on' | 'weighed' {
  if (word.standing === Standing.ABSTAIN) return 'handed on';
  if (word.standing === Standing.REVIEW) return 'stands';
  const move = present(word.move, 'a move');
  // A vote is paid for in any case, and only the chain's last model can have a seat in it.
  if (needsVote(scene, move)) return 'handed on';
  return isCovered(scene, move) ? 'weighed' : 'stands';
}

/** Why the chain's next model must be asked. Undefined when this answer stands. */
export function whyHandOn(task: TaskState, scene: Scene, word: Verdict): string | undefined {
  switch (fateOf(scene, word)) {
    case 'stands':
      return undefined;
    case 'weighed':
      return shortfallOf(task, scene, word.confidence)?.detail;
    case 'handed on':
      return word.faults.join(' ') || 'The action needs a vote.';
  }
}
