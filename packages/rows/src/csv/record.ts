// csv-parse and Papa Parse either stop at an unclosed quote or let it take in the rows that follow,
// and both cut `"I said "no", twice"` in two. This reader reads ahead without using lines up, so it can report one line and resume at the next.
import { MIB } from '@interlock/base/sizes';
import { LOOKAHEAD_CHARS, MAX_ROW_BYTES, TOO_LARGE } from '../limits.ts';
import type { Lookahead } from '../lookahead.ts';

export interface Dialect {
  /** A line break for a file of one column, since no line holds one. */
  delimiter: string;
  /** Spaces around the cells are layout, as in `1, Ann, Oslo`. */
  spaced: boolean;
}

export const ONE_COLUMN = '\n';

/** `span` counts its physical lines and `size` their characters. */
export type CsvRecord = { span: number; size: number } & (
  { cells: string[] } | { problem: string }
);

/** A cell's text, and the index of the delimiter or line end after it. */
type Cell = readonly [text: string, end: number];

/** Keeps the time linear where every line closes one quote and opens another. */
const MAX_MULTILINE_CELLS = 100;

const UNCLOSED =
  'A quote opens a cell and never closes it. Close it, or write a literal quote as "".';
const TOO_FAR = `A quote opens a cell and does not close it within ${LOOKAHEAD_CHARS / MIB} MiB. Close it, or shorten the cell.`;
const TOO_MANY_CELLS = `The row has over ${MAX_MULTILINE_CELLS} cells of several lines, or a quote that never closes. Close it, or save the file as xlsx or JSON.`;

/** Reads the record that starts `from` lines ahead. A line of bare separators has no cells. */
export async function peekRecord(
  lines: Lookahead<string>,
  from: number,
  { delimiter, spaced }: Dialect,
): Promise<CsvRecord | undefined> {
  let line = await lines.peek(from);
  if (line === undefined) return undefined;
  if (/^[,;|\s]*$/.test(line)) return { span: 1, size: line.length, cells: [] };
  if (line.length > LOOKAHEAD_CHARS) return { span: 1, size: line.length, problem: TOO_LARGE };
  const unclosed = { span: 1, size: line.length, problem: UNCLOSED };

  const cells: string[] = [];
  let [at, span, size, multiline] = [0, 1, line.length, 0];
  while (at <= line.length) {
    const start = skipSpaces(line, at);
    let cell: Cell | undefined;
    if (line[start] === '"') {
      const parts: string[] = [];
      let inside = start + 1;
      let close = closingQuote(line, inside);
      if (close < 0 && ++multiline > MAX_MULTILINE_CELLS)
        return { ...unclosed, problem: TOO_MANY_CELLS };
      while (close < 0) {
        parts.push(line.slice(inside));
        line = await lines.peek(from + span++);
        if (line === undefined) return unclosed;
        if ((size += line.length + 1) > LOOKAHEAD_CHARS) return { ...unclosed, problem: TOO_FAR };
        close = closingQuote(line, (inside = 0));
      }
      const end = cellEnd(line, close + 1, delimiter);
      parts.push(line.slice(inside, close));
      if (end >= 0) cell = [parts.join('\n').replaceAll('""', '"'), end];
      else if (parts.length > 1) return unclosed;
      else cell = looselyQuoted(line, start, close, delimiter);
    }
    cell ??= bare(line, at, delimiter, spaced);
    if (size <= MAX_ROW_BYTES) cells.push(cell[0]);
    at = cell[1] + 1;
  }
  return size > MAX_ROW_BYTES ? { span, size, problem: TOO_LARGE } : { span, size, cells };
}

function bare(line: string, at: number, delimiter: string, spaced: boolean): Cell {
  const next = line.indexOf(delimiter, at);
  const end = next < 0 ? line.length : next;
  return [spaced ? line.slice(at, end).trim() : line.slice(at, end), end];
}

/**
 * A quoted cell whose inner quotes were not doubled: `"say "no" now"` or `"say \"no\" now"`.
 * Text that merely starts with a quotation, as `"Fast" it was not` does, is no such cell.
 */
function looselyQuoted(
  line: string,
  start: number,
  stray: number,
  delimiter: string,
): Cell | undefined {
  const escaped = line[stray - 1] === '\\';
  if (!escaped && !/^[\s(:]"\S/.test(line.slice(stray - 1, stray + 2))) return undefined;
  let quotes = 1;
  for (let at = line.indexOf('"', stray + 1); at >= 0; at = line.indexOf('"', at + 1)) {
    if (opensCell(line, at, delimiter)) return undefined;
    const closes = escaped ? line[at - 1] !== '\\' : quotes++ % 2 === 0;
    const end = closes ? cellEnd(line, at + 1, delimiter) : -1;
    if (end < 0) continue;
    const text = line.slice(start + 1, at);
    return [escaped ? text.replace(/\\(["\\])/g, '$1') : text, end];
  }
  return undefined;
}

function opensCell(line: string, quote: number, delimiter: string): boolean {
  let before = quote - 1;
  while (line[before] === ' ') before--;
  return line[before] === delimiter;
}

function closingQuote(line: string, from: number): number {
  let at = line.indexOf('"', from);
  while (at >= 0 && line[at + 1] === '"') at = line.indexOf('"', at + 2);
  return at;
}

/** Where the cell ends if nothing but spaces is left of it, or else -1. */
function cellEnd(line: string, from: number, delimiter: string): number {
  const at = skipSpaces(line, from);
  return at === line.length || line[at] === delimiter ? at : -1;
}

function skipSpaces(line: string, from: number): number {
  let at = from;
  while (line[at] === ' ') at++;
  return at;
}
