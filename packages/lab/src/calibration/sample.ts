import {
  fateOf,
  gistOf,
  isCovered,
  lastWordOf,
  signatureOf,
  signsOf,
  turnsOf,
} from '@interlock/core';
import type { Signs, TaskState } from '@interlock/core';
import type { Scene } from '@interlock/scene';
import { Finish, Standing, type Move } from '@interlock/wire';
import type { Bid, CaseBids } from '../ceiling/bids.ts';
import { isDisturbed } from './outage.ts';

/** What one case showed, in a run where only the chain's last model could commit under the ceiling. */
export interface Sample {
  /** The gist of its label. */
  readonly label: string;
  readonly run: CaseBids;
  /** Some model's bid was lost to an outage, and counts as sure and wrong. */
  readonly isDisturbed: boolean;
  /** By seat, the panel's included. */
  readonly words: readonly Word[];
  /** What becomes of it if no threshold takes it. */
  readonly otherwise: 'right' | 'wrong' | 'rejected' | 'review';
  readonly signs: Signs | undefined;
}

export interface Word {
  readonly answeredAs: readonly string[];
  /** Only for a proposal that passed its checks. */
  readonly proposal?: { readonly confidence: number | undefined; readonly isRight: boolean };
}

/** An outage that counted as a hand-off would hide the error that it may have been. */
const WORST: Bid = { confidence: 1, commits: true, isRight: false };

export function sampleOf(task: TaskState, scene: Scene, label: string): Sample {
  const isRight = (move: Move): boolean => gistOf(scene, move) === label;
  const { decision } = task;
  const committed = decision?.rejected === false ? decision.move : undefined;

  function bidAt(seat: number): Bid | undefined {
    const word = lastWordOf(task, seat);
    if (word?.move === undefined || word.confidence === undefined) return undefined;
    const bid = { confidence: word.confidence, isRight: isRight(word.move) };
    if (seat < scene.chain.length)
      return fateOf(scene, word) === 'weighed'
        ? { ...bid, commits: word.standing === Standing.VALID }
        : undefined;
    // The last model's answer has passed votes and rules, so only its threshold is left.
    return committed && isCovered(scene, committed) ? { ...bid, commits: true } : undefined;
  }

  function wordAt(seat: number): Word {
    const answeredAs = turnsOf(task, seat).flatMap(({ answer }) =>
      answer?.finish === Finish.STOP ? [signatureOf(answer)] : [],
    );
    const { standing, move, confidence } = lastWordOf(task, seat) ?? {};
    if (standing !== Standing.VALID || move === undefined) return { answeredAs };
    return { answeredAs, proposal: { confidence, isRight: isRight(move) } };
  }

  function otherwise(): Sample['otherwise'] {
    if (decision?.rejected === true) return 'rejected';
    if (committed === undefined || isCovered(scene, committed)) return 'review';
    return isRight(committed) ? 'right' : 'wrong';
  }

  const run = scene.chain.map(
    (_, at) => bidAt(at + 1) ?? (isDisturbed(task, scene, at + 1) ? WORST : undefined),
  );
  return {
    label,
    run,
    isDisturbed: run.includes(WORST),
    words: scene.panel.pools.map((_, at) => wordAt(at + 1)),
    otherwise: otherwise(),
    signs: signsOf(task),
  };
}
