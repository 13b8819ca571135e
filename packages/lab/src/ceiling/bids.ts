/** A proposal whose confidence decides what becomes of it. */
export interface Bid {
  readonly confidence: number;
  /** False for one that would end the task in a rejection. */
  readonly commits: boolean;
  readonly isRight: boolean;
}

/** One case, by the chain's models in order. Undefined where a model made no bid. */
export type CaseBids = readonly (Bid | undefined)[];

export interface Count {
  readonly automatic: number;
  readonly wrong: number;
}

export const clears = (bid: Bid | undefined, threshold = Infinity): bid is Bid =>
  bid !== undefined && bid.confidence >= threshold;

/** The place in the chain of the model that settles a case, or -1. */
export function takerOf(run: CaseBids, thresholds: readonly number[]): number {
  return run.findIndex((bid, link) => clears(bid, thresholds[link]));
}

export function countOf(runs: readonly CaseBids[], thresholds: readonly number[]): Count {
  let [automatic, wrong] = [0, 0];
  for (const run of runs) {
    const bid = run[takerOf(run, thresholds)];
    if (bid?.commits !== true) continue;
    automatic += 1;
    if (!bid.isRight) wrong += 1;
  }
  return { automatic, wrong };
}
