import { binomialTail } from './binomial.ts';
import { clears, type Count, type CaseBids } from './bids.ts';

/** The chance that a certified ceiling is false. */
const DOUBT = 0.05;
/** In the choice among certified thresholds, a case counts this much less for each model before. */
const THRIFT = 0.9;

/** Fixed before any case is seen. It is even in log-odds, as a model's confidences crowd near 1. */
const GRID: readonly number[] = [
  0,
  ...Array.from({ length: 47 }, (_, at) => 1 / (1 + Math.exp(1 - 0.35 * at))),
  1,
].reverse();

interface Choice {
  readonly thresholds: readonly number[];
  readonly worth: number;
}

/**
 * Learn-Then-Test: of the thresholds under which every prefix of the chain passes an exact
 * binomial test, those that automate most. A prefix must hold alone, since a later model may change.
 */
export function thresholdsOfAutomatic(
  runs: readonly CaseBids[],
  links: number,
  rate: number,
): number[] {
  /**
   * `doubt` is what this model's tests may risk together. For the next model's it is shared out
   * over all that this one could do: half for taking nothing, and half over the grid.
   */
  function best(open: readonly CaseBids[], link: number, before: Count, doubt: number): Choice {
    if (link === links) return { thresholds: [], worth: 0 };
    const passedOver = best(open, link + 1, before, doubt / 2);
    let choice: Choice = { ...passedOver, thresholds: [Infinity, ...passedOver.thresholds] };
    let [{ automatic, wrong }, rest] = [before, open];

    for (const threshold of GRID) {
      const taken = rest.map((run) => run[link]).filter((bid) => clears(bid, threshold));
      if (taken.length === 0) continue;
      rest = rest.filter((run) => !clears(run[link], threshold));
      automatic += taken.filter(({ commits }) => commits).length;
      wrong += taken.filter(({ commits, isRight }) => commits && !isRight).length;
      if (binomialTail(wrong, automatic, rate) > doubt / GRID.length) continue;

      const later = best(rest, link + 1, { automatic, wrong }, doubt / 2 / GRID.length);
      const worth = (automatic - before.automatic) * THRIFT ** link + later.worth;
      if (worth > choice.worth) choice = { thresholds: [threshold, ...later.thresholds], worth };
    }
    return choice;
  }
  return [...best(runs, 0, { automatic: 0, wrong: 0 }, DOUBT / links).thresholds];
}

/** If the first model takes them all, and none is wrong. */
export function casesNeededOfAutomatic(rate: number, links: number): number {
  return Math.ceil(Math.log(DOUBT / links / GRID.length) / Math.log1p(-rate));
}
