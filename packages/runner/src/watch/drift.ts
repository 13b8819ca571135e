import { sum } from '@interlock/base/values';
import { binOf, type Signs } from '@interlock/core';
import type { Calibration, Spread } from '@interlock/wire';

export type Sign = keyof Signs;

/** How a full window's tasks lay against the calibration cases, at the edge where they differ most. */
export interface Gap {
  readonly sign: Sign;
  readonly edge: number;
  /** The shares at or below the edge. */
  readonly tasks: number;
  readonly cases: number;
  /** The most that chance explains between the two. */
  readonly limit: number;
}

export interface Window {
  readonly size: number;
  readonly filled: number;
  /** For each sign, by the bins of its spread. */
  readonly counts: Partial<Record<Sign, number[]>>;
  /** How many have been filled, and what the last of them showed. */
  readonly closed: number;
  readonly gaps: readonly Gap[];
}

const SIGNS = ['confidence', 'similarity'] as const;

/** A short one for a sudden change, and a long one for a slight one. */
export const NO_WINDOWS: readonly Window[] = [50, 500].map((size) => ({
  size,
  filled: 0,
  counts: {},
  closed: 0,
  gaps: [],
}));

/** The chance that traffic like the calibration cases ever counts as drift. */
const FALSE_ALARM = 0.01;

export const isDrift = ({ tasks, cases, limit }: Gap): boolean => Math.abs(tasks - cases) > limit;

export function withSigns(window: Window, calibration: Calibration, signs: Signs): Window {
  const counted = SIGNS.flatMap((sign) => {
    const spread = calibration[sign];
    if (spread === undefined || sum(spread.counts) === 0) return [];
    const [before, own] = [window.counts[sign] ?? [], binOf(spread, signs[sign])];
    const counts = spread.counts.map((_, bin) => (before[bin] ?? 0) + Number(bin === own));
    return [{ sign, spread, counts }];
  });
  const [filled, closed] = [window.filled + 1, window.closed + 1];
  if (filled < window.size) {
    const counts = Object.fromEntries(counted.map((each) => [each.sign, each.counts]));
    return { ...window, filled, counts };
  }
  const gaps = counted.map(({ sign, spread, counts }) => gapOf(sign, spread, counts, closed));
  return { size: window.size, filled: 0, counts: {}, closed, gaps };
}

/** The two-sample Kolmogorov-Smirnov test, so the cases too are taken for a sample. */
function gapOf(sign: Sign, spread: Spread, counts: readonly number[], nth: number): Gap {
  // These shares add up to one, however many windows follow.
  const chance = FALSE_ALARM / (SIGNS.length * NO_WINDOWS.length * nth * (nth + 1));
  const limit = Math.sqrt((Math.log(2 / chance) / 2) * (1 / sum(counts) + 1 / sum(spread.counts)));
  const share = (all: readonly number[], bin: number): number =>
    sum(all.slice(0, bin + 1)) / sum(all);

  let widest = { edge: spread.edges[0] ?? 0, tasks: 0, cases: 0 };
  for (const [bin, edge] of spread.edges.entries()) {
    const [tasks, cases] = [share(counts, bin), share(spread.counts, bin)];
    if (Math.abs(tasks - cases) > Math.abs(widest.tasks - widest.cases))
      widest = { edge, tasks, cases };
  }
  return { sign, ...widest, limit };
}
