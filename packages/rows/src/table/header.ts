import { foldName, type Names } from '../names.ts';
import type { BadRow } from '../row.ts';
import { filledIn, isDate, isFilled, isName, isValue, wordsIn } from './labels.ts';

/** One row of a delimited file or a sheet. */
export interface Cells {
  line: number;
  cells: string[];
  /** Why it cannot be a row of its table. It may still be a title or a footnote. */
  misfit?: string;
}
export type TableRow = Cells | BadRow;

/** The header is sought among this many rows that are not empty. */
export const SAMPLE_ROWS = 30;
const MAX_TITLE_LINES = 6;

/** A row, seen as a possible header. */
export interface Header extends Cells {
  /** The cells that are not blank, trimmed. */
  labels: string[];
  /** The number of cells up to the last label. */
  width: number;
  /** A label is a figure, a date or an address, as in a row of data. */
  hasValues: boolean;
  /** Every label could name a column. */
  hasOnlyNames: boolean;
  /** How many of them the project knows, or are usual in headers. */
  familiar: number;
  /** The sampled rows under it. */
  below: Cells[];
  /** The share of those that are as wide as it is. */
  fit: number;
  /** An empty row comes before it and none after. */
  startsBlock: boolean;
  /** An empty row follows it, in a file that is not double-spaced. */
  standsAlone: boolean;
}

export const isEmpty = (row: TableRow): boolean => 'cells' in row && !row.cells.some(isFilled);

/** A space after every separator suggests a sentence that was cut at its commas. */
export const isSpaced = ({ cells }: Cells): boolean =>
  cells.length > 1 && cells.slice(1).every((cell) => cell === '' || cell.startsWith(' '));

/** The first row is the header until a later one shows that all above it was a title. */
export function findHeader(sample: readonly TableRow[], names: Names): Header | undefined {
  const rows = sample.filter((row): row is Cells => 'cells' in row && !isEmpty(row));
  const emptyLines = new Set(sample.filter(isEmpty).map((row) => row.line));
  let header: Header | undefined;
  let widestAbove = 0;
  for (const [at, row] of rows.entries()) {
    const labels = filledIn(row.cells);
    const below = rows.slice(at + 1);
    const fitting = below.filter(({ cells }) => cells.length === row.cells.length);
    const words = filledIn(row.cells.filter((_, column) => !headsPeriod(row, column, below)));
    const candidate: Header = {
      ...row,
      labels,
      width: row.cells.findLastIndex(isFilled) + 1,
      hasValues: words.some(isValue),
      hasOnlyNames: words.every(isName),
      familiar: new Set(labels.filter((it) => isName(it) && names.isFamiliar(it)).map(foldName))
        .size,
      below,
      fit: below.length === 0 ? 1 : fitting.length / below.length,
      startsBlock: emptyLines.has(row.line - 1) && !emptyLines.has(row.line + 1),
      standsAlone: emptyLines.has(row.line + 1) && !emptyLines.has((below[0]?.line ?? 0) + 1),
    };
    const displaces =
      candidate.familiar > (header?.familiar ?? 0) ? displacesByNames : displacesByShape;
    if (!header || displaces(candidate, header, labels.length > widestAbove)) header = candidate;
    widestAbove = Math.max(widestAbove, labels.length);
  }
  return header;
}

/** A date names its column, as in a table of sales by month, if the column holds no dates itself. */
function headsPeriod({ cells }: Cells, column: number, below: readonly Cells[]): boolean {
  if (!isDate(cells[column]?.trim() ?? '')) return false;
  const under = filledIn(below.map((row) => row.cells[column] ?? ''));
  if (under.some(isDate)) return false;
  // A title such as `Exported, 2024-03-01` has a name under its date, and a period a figure.
  const beside = [cells[column - 1], cells[column + 1]].some((cell) => isDate(cell?.trim() ?? ''));
  return below.length > 0 && (isValue(under[0] ?? '') || beside);
}

const headsTable = (row: Header): boolean =>
  row.fit >= 0.5 && (row.below.length > 0 || row.familiar > 0);

function displacesByNames(row: Header, header: Header, widestYet: boolean): boolean {
  const heads = headsTable(row);
  if (widestYet && heads && (row.familiar > 1 || !row.hasValues)) return true;
  if (!row.hasOnlyNames) return false;
  if (header.familiar > 0) return heads && (row.startsBlock || row.familiar === row.labels.length);
  if (row.familiar > 1 && heads) return true;
  const alone = row.labels.length === 1 && (header.labels.length === 1 || row.cells.length === 1);
  const near = row.line - header.line <= MAX_TITLE_LINES;
  return near && (row.startsBlock || alone || header.hasValues);
}

function displacesByShape(row: Header, header: Header, widestYet: boolean): boolean {
  const [allNames, apart] = [row.hasOnlyNames, row.startsBlock];
  if (!headsTable(row)) return false;
  if (header.familiar > 0) return row.familiar > 0 && widestYet && allNames && apart;
  if (!widestYet) return apart && allNames && header.hasValues;
  if (apart) return !row.hasValues && (allNames || !isSpaced(row));
  const mayNameOneColumn = header.cells.length === 1 && wordsIn(header.labels.join()) === 1;
  return allNames && !isSpaced(row) && !mayNameOneColumn;
}
