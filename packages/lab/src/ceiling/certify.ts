import type { Ceiling } from '@interlock/scene';
import { casesNeededOfAll, thresholdsOfAll } from './of-all.ts';
import { casesNeededOfAutomatic, thresholdsOfAutomatic } from './of-automatic.ts';
import type { CaseBids } from './bids.ts';

/**
 * A threshold for each model of the chain, under which the ceiling holds for the chain and for
 * each of its prefixes. Infinity where none can be certified. Every run has one place a model.
 */
export function certify(runs: readonly CaseBids[], { rate, of }: Ceiling): number[] {
  const links = runs[0]?.length ?? 0;
  return (of === 'all' ? thresholdsOfAll : thresholdsOfAutomatic)(runs, links, rate);
}

/** With fewer, not even flawless answers certify a threshold. */
export function casesNeeded({ rate, of }: Ceiling, links: number): number {
  return of === 'all' ? casesNeededOfAll(rate) : casesNeededOfAutomatic(rate, links);
}
