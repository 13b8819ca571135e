// No workbook library both streams and reads every cell rightly. exceljs garbles letters that span two
// chunks; read-excel-file drops number formats, so the postcode 00007 becomes 7; and hucre rounds
// long ids, and has formats only with the whole sheet in memory. So yauzl and saxes read the parts.
import type { Names } from '../names.ts';
import { Refusal, type Row, type Reading } from '../row.ts';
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
  let filled = 0;
  for await (const row of sheetRows(workbook, sheet)) {
    rows.push(row);
    if (!isEmpty(row) && ++filled === SAMPLE_ROWS) break;
  }
  // Make it the grid that a person sees, with rows of one width.
  const width = Math.max(0, ...rows.map((row) => ('cells' in row ? row.cells.length : 0)));
  const even = (cells: string[]): string[] =>
    Array.from({ length: width }, (_, at) => cells[at] ?? '');
  return findHeader(
    rows.map((row) => ('cells' in row ? { ...row, cells: even(row.cells) } : row)),
    names,
  );
}
