import { matchesOf, type Range } from './spot.ts';

export interface Group extends Range {
  readonly digits: string;
  /** What parts it from the group before. */
  readonly gap: string;
}

const DIGITS = /\d+/g;
const LONGEST_GAP = 24;

/** The groups of digits that stand together, where there are at least `least` digits. */
export function runsOf(text: string, isGap: RegExp, least: number): Group[][] {
  const runs: Group[][] = [];
  let [run, count, end] = [new Array<Group>(), 0, -Infinity];
  for (const { index: start, 0: digits } of matchesOf(DIGITS, text)) {
    const gap = start - end > LONGEST_GAP ? '' : text.slice(end, start);
    if (gap === '' || !isGap.test(gap)) {
      if (count >= least) runs.push(run);
      [run, count] = [[], 0];
    }
    end = start + digits.length;
    count += digits.length;
    run.push({ start, end, digits, gap: run.length === 0 ? '' : gap });
  }
  return count >= least ? [...runs, run] : runs;
}

export const digitsOf = (groups: readonly Group[]): string =>
  groups.reduce((all, { digits }) => all + digits, '');

export const spanOf = (groups: readonly Group[]): Range => ({
  start: groups[0]?.start ?? 0,
  end: groups.at(-1)?.end ?? 0,
});

/** The stretches of a run that start at this group and have so many digits, shortest first. */
export function stretchesOf(
  run: readonly Group[],
  first: number,
  [least, most]: readonly [number, number],
): Group[][] {
  const stretches: Group[][] = [];
  for (let [last, count] = [first, 0]; last < run.length; last += 1) {
    count += run[last]?.digits.length ?? 0;
    if (count > most) break;
    if (count >= least) stretches.push(run.slice(first, last + 1));
  }
  return stretches;
}
