// Workbook libraries hold a sheet as a dense grid, which one far-off cell blows up, and hand over
// numbers without their formats. So the few parts that matter are read with a zip and an XML library.
import type { Names } from '../names.ts';
import type { Reading } from '../reading.ts';
import { Refusal, type Row } from '../row.ts';
import { confirmHeader } from '../table/confirm.ts';
import { findHeader, isEmpty, SAMPLE_ROWS, type Header, type TableRow } from '../table/header.ts';
import { tableRows } from '../table/rows.ts';
import { Archive } from './archive.ts';
import { sheetRows } from './sheet.ts';
import { openWorkbook, type Sheet, type Workbook } from './workbook.ts';

const MAX_SHEETS_SEARCHED = 20;

export async function* xlsxRows(
  bytes: AsyncIterable<Buffer>,
  reading: Reading,
): AsyncGenerator<Row> {
  const workbook = await openWorkbook(await Archive.open(bytes));
  const tables: { sheet: Sheet; header: Header }[] = [];
  for (const sheet of candidates(workbook.sheets, reading.sheet)) {
    const header = await headerOf(workbook, sheet, reading.names);
    if (header) tables.push({ sheet, header });
  }
  // A cover sheet often comes first, so a familiar header counts for more than the order.
  const withRows = tables.filter(({ header }) => header.below.length > 0);
  const table = withRows.find(({ header }) => header.familiar > 0) ?? withRows[0] ?? tables[0];
  if (!table) {
    const isCut = reading.sheet === undefined && workbook.sheets.length > MAX_SHEETS_SEARCHED;
    const cause = isCut ? `its first ${MAX_SHEETS_SEARCHED} visible sheets are` : 'it is';
    throw new Refusal(`${cause} empty. Name a sheet that holds rows, or export it again.`);
  }

  const { sheet, header } = table;
  const others = workbook.sheets.filter((other) => other !== sheet);
  if (others.length > 0 && reading.sheet === undefined) {
    reading.note(`Read the sheet ${listed([sheet])} and skipped ${listed(others)}.`);
  }
  confirmHeader(header);
  yield* tableRows(sheetRows(workbook, sheet), header, reading);
}

const listed = (sheets: readonly Sheet[]): string =>
  sheets.map(({ name }) => JSON.stringify(name)).join(', ');

function candidates(sheets: readonly Sheet[], wanted: string | undefined): Sheet[] {
  if (wanted === undefined) {
    return sheets.filter(({ hidden }) => !hidden).slice(0, MAX_SHEETS_SEARCHED);
  }
  const plain = (name: string): string => name.trim().toLowerCase();
  const sheet =
    sheets.find(({ name }) => name === wanted) ??
    sheets.find(({ name }) => plain(name) === plain(wanted));
  if (sheet) return [sheet];
  throw new Refusal(`it has no sheet ${JSON.stringify(wanted)}. Name one of ${listed(sheets)}.`);
}

async function headerOf(
  workbook: Workbook,
  sheet: Sheet,
  names: Names,
): Promise<Header | undefined> {
  const rows: TableRow[] = [];
  for await (const row of sheetRows(workbook, sheet)) {
    if (!isEmpty(row) && rows.push(row) === SAMPLE_ROWS) break;
  }
  // Make it the grid that a person sees: rows of one width, with the gaps between them.
  const width = Math.max(0, ...rows.map((row) => ('cells' in row ? row.cells.length : 0)));
  const lines = new Set(rows.map(({ line }) => line));
  const gaps = [...lines]
    .slice(1)
    .filter((line) => !lines.has(line - 1))
    .map((line) => ({ line: line - 1, cells: [] }));
  const even = rows.map((row) =>
    'cells' in row
      ? { ...row, cells: Array.from({ length: width }, (_, at) => row.cells[at] ?? '') }
      : row,
  );
  return findHeader([...even, ...gaps], names);
}
