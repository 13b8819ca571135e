import { Lookahead } from '../lookahead.ts';
import type { Row, Reading } from '../row.ts';
import { isSpaced, type Header, type TableRow } from '../table/header.ts';
import { isFilled } from '../table/labels.ts';
import { tableRows } from '../table/rows.ts';
import type { TextCursor } from '../cursor.ts';
import { findLayout, type Layout } from './layout.ts';
import { peekRecord } from './record.ts';

/** Where semicolons separate cells, a comma marks decimals as a rule, and a point groups digits. */
const GROUPED = /^\s*-?[1-9]\d{0,2}\.\d{3}\s*$/;

export async function* csvRows(cursor: TextCursor, reading: Reading): AsyncGenerator<Row> {
  const lines = new Lookahead(cursor.lines());
  const layout = await findLayout(lines, reading.names);
  yield* tableRows(records(lines, layout, reading), layout.header, reading);
}

async function* records(
  lines: Lookahead<string>,
  { delimiter, header }: Layout,
  { note, settlesNumbers }: Reading,
): AsyncGenerator<TableRow> {
  const dialect = { delimiter, spaced: isSpaced(header) && header.labels.length > 1 };
  const fits = widthTest(header);
  let doubtsPoints = delimiter === ';' && !settlesNumbers;
  for (;;) {
    const line = lines.position + 1;
    const record = await peekRecord(lines, 0, dialect);
    if (!record) return;
    lines.drop(record.span);
    if ('problem' in record) {
      yield { line, problem: record.problem };
      continue;
    }
    const row = { line, cells: record.cells };
    if (record.span > 1 && row.cells.some((cell) => holdsRows(cell, delimiter, header))) {
      note(
        `Read lines ${line} to ${lines.position} as one row, as their quotes say. ` +
          `If they are separate rows, close the quote on line ${line}.`,
      );
    }
    const grouped = doubtsPoints ? row.cells.find((cell) => GROUPED.test(cell)) : undefined;
    if (grouped !== undefined) {
      doubtsPoints = false;
      note(
        `Line ${line} has ${grouped.trim()}, whose point marks decimals wherever it is used as a number. ` +
          'If it groups thousands, save the file with no grouping.',
      );
    }
    const width = row.cells.length;
    yield fits(width) ? row : { ...row, misfit: wrongWidth(width, header.cells.length) };
  }
}

/**
 * One surplus cell may be an unquoted comma that shifted the others, even when it is empty.
 * So a row may end in more separators than the header only where most rows do.
 */
function widthTest({ cells, below, width: named }: Header): (width: number) => boolean {
  const padded = below
    .filter((row) => !row.cells.slice(named).some(isFilled))
    .map((row) => row.cells.length);
  const usual = padded.find(
    (width) => padded.filter((it) => it === width).length > below.length / 2,
  );
  return (width) => width >= named && (width <= cells.length || width === usual);
}

function wrongWidth(width: number, expected: number): string {
  const cause = `The row has ${width} ${width === 1 ? 'cell' : 'cells'} and the header has ${expected}.`;
  return width > expected
    ? `${cause} Put double quotes around any text that holds the separator.`
    : `${cause} Add the missing cells, or put double quotes around text that spans lines.`;
}

/** An unclosed quote and a later inch mark make a well-formed cell out of whole rows. */
function holdsRows(cell: string, delimiter: string, header: Header): boolean {
  const width = header.cells.length;
  const isRow = (line: string): boolean =>
    line.split(delimiter).length === width && !line.includes(`${delimiter} `);
  const inner = cell.split('\n').slice(1, -1);
  return (
    width > 1 && inner.length > 0 && inner.every((line) => isRow(line) && !line.endsWith(delimiter))
  );
}
