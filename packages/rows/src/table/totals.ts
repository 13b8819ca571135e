import { filledIn } from './labels.ts';

const LABEL =
  /^((grand |sub-?)?totals?|sum|(gesamt)?summe|gesamt|totaal|totale|total général|summa|suma|razem|итого|всего|合計|合计|总计|합계) ?:?$/i;

/** What a column's figures come to, with one of the two decimal marks. */
interface Tally {
  sum: number;
  least: number;
  most: number;
}
const MARKS = ['.', ','] as const;

/** Signs and grouping aside. `(5)` is negative, and `1:30` is ninety. */
function figureIn(cell: string, mark: string): number {
  if ((mark === '.' ? /^\d+(\.\d+)?$/ : /^\d+$/).test(cell)) return Number(cell);
  const parts = cell.replace(mark === '.' ? /[^\d.:]/g : /[^\d,:]/g, '').replace(',', '.');
  const size = parts.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  return /[-−(]/.test(cell) ? -size : size;
}

const isFigure = (cell: string): boolean => !/\p{L}/u.test(cell) && /\d/.test(cell);

/** A row such as `Total,,12`, which may be a real row all the same. */
export function isLabelledTotal(cells: readonly string[]): boolean {
  if (!LABEL.test(cells.find((cell) => cell.trim() !== '')?.trim() ?? '')) return false;
  const figures = filledIn(cells).slice(1);
  return figures.length > 0 && figures.every((cell) => !/\p{L}/u.test(cell));
}

/** Adds a table up as it streams by. */
export class Sums {
  #rows = 0;
  readonly #tallies: (Tally[] | undefined)[] = [];

  add(cells: readonly string[]): void {
    this.#rows += 1;
    for (const [at, cell] of cells.entries()) {
      if (!isFigure(cell)) continue;
      const tallies = (this.#tallies[at] ??= MARKS.map(() => ({
        sum: 0,
        least: Infinity,
        most: -Infinity,
      })));
      for (const [which, tally] of tallies.entries()) {
        const figure = figureIn(cell, MARKS[which] ?? '.');
        tally.sum += figure;
        tally.least = Math.min(tally.least, figure);
        tally.most = Math.max(tally.most, figure);
      }
    }
  }

  /** Whether its figures are sums or the count of the rows. Beside one that is, others may be averages. */
  areIn(cells: readonly string[]): boolean {
    const kinds = cells.flatMap((cell, at) => (isFigure(cell) ? [this.#kindOf(cell, at)] : []));
    return kinds.includes('sum') && !kinds.includes('other');
  }

  #kindOf(cell: string, at: number): 'sum' | 'average' | 'other' {
    if (cell.trim() === String(this.#rows)) return 'sum';
    let kind: 'average' | 'other' = 'other';
    for (const [which, { sum, least, most }] of (this.#tallies[at] ?? []).entries()) {
      const mark = MARKS[which] ?? '.';
      const figure = figureIn(cell, mark);
      // Each row's decimals may have been rounded after the sum was taken.
      const decimals = cell.split(mark)[1]?.replace(/\D/g, '').length;
      const slack = decimals ? (this.#rows * 10 ** -decimals) / 2 : 0;
      if (Math.abs(sum - figure) <= slack + Math.abs(sum) * 1e-12) return 'sum';
      if (figure >= least && figure <= most) kind = 'average';
    }
    return kind;
  }
}
