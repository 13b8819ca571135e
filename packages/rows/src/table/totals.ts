import { filledIn } from './labels.ts';

const LABEL =
  /^((grand |sub-?)?totals?|sum|(gesamt)?summe|gesamt|totaal|totale|total général|summa|suma|razem|итого|всего|合計|合计|总计|합계) ?:?$/i;

/** Signs and grouping aside. `(5)` is negative, and `1:30` is ninety. */
function figureIn(cell: string, mark: string): number {
  if ((mark === '.' ? /^\d+(\.\d+)?$/ : /^\d+$/).test(cell)) return Number(cell);
  const parts = cell.replace(mark === '.' ? /[^\d.:]/g : /[^\d,:]/g, '').replace(',', '.');
  const size = parts.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  return /[-−(]/.test(cell) ? -size : size;
}

/** A date is none. */
const isFigure = (cell: string): boolean => /\d/.test(cell) && !/\p{L}|\d[-/]\d/u.test(cell);

/** A row such as `Total,,12`, which may be a real row all the same. */
export function isLabelledTotal(cells: readonly string[]): boolean {
  if (!LABEL.test(cells.find((cell) => cell.trim() !== '')?.trim() ?? '')) return false;
  const figures = filledIn(cells).slice(1);
  return figures.length > 0 && figures.every((cell) => !/\p{L}/u.test(cell));
}

/** Adds a table up as it streams by, taking one mark for the decimal one. */
export class Sums {
  #rows = 0;
  readonly #columns: ({ sum: number; least: number; most: number } | undefined)[] = [];
  readonly #mark: string;

  constructor(mark: '.' | ',') {
    this.#mark = mark;
  }

  add(cells: readonly string[]): void {
    this.#rows += 1;
    cells.forEach((cell, at) => {
      if (!isFigure(cell)) return;
      const figure = figureIn(cell, this.#mark);
      const column = (this.#columns[at] ??= { sum: 0, least: figure, most: figure });
      column.sum += figure;
      column.least = Math.min(column.least, figure);
      column.most = Math.max(column.most, figure);
    });
  }

  /** Whether its figures are sums or the count of the rows. Beside one that is, others may be averages. */
  areIn(cells: readonly string[]): boolean {
    const figures = cells.flatMap((cell, at) => (isFigure(cell) ? [this.#weigh(cell, at)] : []));
    if (figures.every(({ isSum }) => isSum)) return figures.length > 0;
    // A column of zeros adds up in any row.
    const hasSum = figures.some(({ isSum, figure }) => isSum && figure !== 0);
    return hasSum && figures.every(({ isSum, isWithin }) => isSum || isWithin);
  }

  #weigh(cell: string, at: number): { figure: number; isSum: boolean; isWithin: boolean } {
    const { sum = 0, least = 0, most = 0 } = this.#columns[at] ?? {};
    const figure = figureIn(cell, this.#mark);
    // Each row's decimals may have been rounded after the sum was taken.
    const decimals = cell.split(this.#mark)[1]?.replace(/\D/g, '').length;
    const slack = (decimals ? (this.#rows * 10 ** -decimals) / 2 : 0) + Math.abs(sum) * 1e-12;
    const isSum = Math.abs(sum - figure) <= slack || cell.trim() === String(this.#rows);
    return { figure, isSum, isWithin: figure >= least && figure <= most };
  }
}
