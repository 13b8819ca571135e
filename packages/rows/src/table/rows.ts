import { MAX_COLUMNS, MAX_ROW_BYTES, TOO_LARGE } from '../limits.ts';
import { foldName, type Names } from '../names.ts';
import type { Reading } from '../reading.ts';
import { Refusal, type Row } from '../row.ts';
import { isEmpty, type Cells, type Header, type TableRow } from './header.ts';

const MAX_SHOWN_CHARS = 60;

/** Turns the rows under a header into fields, and says what else it met. */
export async function* tableRows(
  rows: AsyncIterable<TableRow>,
  header: Header,
  { names, note }: Reading,
): AsyncGenerator<Row> {
  const columns = columnsOf(header, names);
  const repeatsHeader = sameNamesAs(header);
  let totals: Cells | undefined;
  let found = false;
  if (header.labels.length === 1 && header.familiar === 0) {
    note(`Took line ${header.line} as the header${shown(header)}`);
  }

  for await (const row of rows) {
    if (row.line === header.line || isEmpty(row)) continue;
    if (row.line < header.line) {
      note(`Skipped line ${row.line}, above the header${'cells' in row ? shown(row) : '.'}`);
      continue;
    }
    // Only the last row can be the table's totals.
    if (totals) yield toRow(totals, columns);
    totals = undefined;

    if ('problem' in row) yield row;
    else if (repeatsHeader(row)) note(`Skipped line ${row.line}, which repeats the header.`);
    else if (!found && isUnderline(row))
      note(`Skipped line ${row.line}, part of the header${shown(row)}`);
    else if (found && isTotals(row)) totals = row;
    else yield toRow(row, columns);
    found = true;
  }
  if (totals) note(`Skipped line ${totals.line}, a row of totals${shown(totals)}`);
  if (!found) note(`There are no rows under the header on line ${header.line}.`);
}

/** The field of each column up to the last that has a name; empty where one has none. */
function columnsOf({ cells, line }: Header, names: Names): string[] {
  const named = cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
  if (named.length > MAX_COLUMNS) {
    throw new Refusal(`it has more than ${MAX_COLUMNS} columns. Delete those you do not need.`);
  }
  const columns = named.map((cell) => names.ofColumn(cell));
  const firstByFold = new Map<string, number>();
  for (const [at, column] of columns.entries()) {
    const folded = foldName(column || unnamed(at));
    const earlier = firstByFold.get(folded);
    if (earlier !== undefined) {
      throw new Refusal(
        `columns ${earlier + 1} and ${at + 1} on line ${line} both mean ` +
          `${JSON.stringify(column || unnamed(at))}. Rename or delete one.`,
      );
    }
    firstByFold.set(folded, at);
  }
  return columns;
}

const unnamed = (at: number): string => `column_${at + 1}`;

function toRow({ line, cells }: Cells, columns: readonly string[]): Row {
  if (cells.reduce((bytes, cell) => bytes + Buffer.byteLength(cell), 0) > MAX_ROW_BYTES) {
    return { line, problem: TOO_LARGE };
  }
  const beyond = cells.findIndex((cell, at) => at >= columns.length && cell.trim() !== '');
  if (beyond >= 0) {
    const problem = `Column ${beyond + 1} has a value but no name. Name it in the header, or clear the cell.`;
    return { line, problem };
  }
  const entries = columns
    .map((column, at) => [column || unnamed(at), cells[at] ?? ''] as const)
    .filter(([, cell], at) => columns[at] !== '' || cell.trim() !== '');
  return { line, fields: Object.fromEntries(entries) };
}

/** In a single column only the exact header counts, since a ticket may be that one word. */
export function sameNamesAs({ cells, labels }: Header): (row: Cells) => boolean {
  const fold = labels.length > 1 ? foldName : (cell: string) => cell.trim();
  const names = cells.map(fold);
  return (row) =>
    names.every((name, at) => fold(row.cells[at] ?? '') === name) &&
    row.cells.slice(names.length).every((cell) => cell.trim() === '');
}

/** A row of dashes, or of units such as `$` and `(kg)`. */
const isUnderline = ({ cells }: Cells): boolean =>
  cells.length > 1 &&
  cells.every((cell) => /^(:?-{3,}:?|[\p{Sc}%]|\(\D{1,8}\)|\[\D{1,8}\])?$/u.test(cell.trim()));

function isTotals({ cells }: Cells): boolean {
  const [label = '', ...sums] = cells.map((cell) => cell.trim()).filter(Boolean);
  return (
    /^(grand )?totals?:?$/i.test(label) &&
    sums.length > 0 &&
    sums.every((sum) => !/\p{L}/u.test(sum))
  );
}

function shown({ cells }: Cells): string {
  const text = cells.filter((cell) => cell.trim() !== '').join(', ');
  return `: ${JSON.stringify(text.slice(0, MAX_SHOWN_CHARS))}.`;
}
