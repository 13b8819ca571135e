import { MAX_COLUMNS, MAX_ROW_BYTES, TOO_LARGE } from '../limits.ts';
import { isEmpty, type TableRow } from '../table/header.ts';
import { cellText, plainNumber, shortIso } from './values.ts';
import type { Sheet, Workbook } from './workbook.ts';

interface StoredCell {
  column: number;
  type: string;
  style: number;
  value: string | undefined;
  hasFormula: boolean;
}

/** The rows that hold anything, each as long as its last value, and an empty one for each gap. */
export async function* sheetRows(workbook: Workbook, sheet: Sheet): AsyncGenerator<TableRow> {
  const ready: TableRow[] = [];
  let [line, lastFilled] = [0, 0];
  let stored: StoredCell[] = [];

  const steps = workbook.archive.visitInSteps(sheet.part, {
    open(name, { r, t = 'n', s = '0' }) {
      if (name === 'row') [line, stored] = [Number(r) || line + 1, []];
      if (name !== 'c') return;
      const column = r ? columnOf(r) : (stored.at(-1)?.column ?? -1) + 1;
      stored.push({ column, type: t, style: Number(s), value: undefined, hasFormula: false });
    },
    close(name, text, parent) {
      const cell = stored.at(-1);
      if (!cell) return;
      if (name === 'f' && parent === 'c') cell.hasFormula = true;
      if (name === 'v' || (name === 't' && parent !== 'rPh'))
        cell.value = (cell.value ?? '') + text;
      if (name !== 'row') return;
      const row = toRow(line, stored.splice(0), workbook);
      if (isEmpty(row)) return;
      if (lastFilled > 0 && line > lastFilled + 1) ready.push({ line: line - 1, cells: [] });
      ready.push(row);
      lastFilled = line;
    },
  });
  try {
    while (!(await steps.next()).done) yield* ready.splice(0);
  } finally {
    await steps.return(undefined);
  }
}

function toRow(line: number, stored: readonly StoredCell[], workbook: Workbook): TableRow {
  const cells: string[] = [];
  let size = 0;
  for (const cell of stored) {
    const text = textOf(cell, workbook);
    if (text === '') continue;
    if (text === undefined) {
      const problem = `Column ${cell.column + 1} has a formula or reference with no saved value. Open the workbook and save it again.`;
      return { line, problem };
    }
    if (cell.column >= MAX_COLUMNS) {
      return { line, problem: `The row has a value past column ${MAX_COLUMNS}. Clear that cell.` };
    }
    if ((size += text.length) > MAX_ROW_BYTES) return { line, problem: TOO_LARGE };
    while (cells.length < cell.column) cells.push('');
    cells[cell.column] = text;
  }
  return { line, cells };
}

function textOf(cell: StoredCell, { strings, numberWriters }: Workbook): string | undefined {
  const { type, style, value, hasFormula } = cell;
  if (!value) return hasFormula && (value === undefined || type !== 'str') ? undefined : '';
  switch (type) {
    case 's':
      return strings[Number(value)];
    case 'n':
      return (numberWriters[style] ?? plainNumber)(value);
    case 'b':
      return value === '1' ? 'TRUE' : 'FALSE';
    case 'd':
      return shortIso(value);
    default:
      return cellText(value);
  }
}

/** `A7` is in column 0, and `AA7` in column 26. */
function columnOf(address: string): number {
  let column = 0;
  for (const char of address) {
    const letter = parseInt(char, 36) - 9;
    if (!(letter > 0)) break;
    column = column * 26 + letter;
  }
  if (column === 0) throw new Error('a cell has no valid address');
  return column - 1;
}
