import { stringify } from 'csv-stringify/sync';

/** Spreadsheets skip blanks and invisible characters, and some take full-width signs too. */
const STARTS_FORMULA = /^[\t\r\n]|^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]/u;
const NEGATIVE_NUMBER = /^-(\d+(\.\d+)?|\.\d+)(e[-+]?\d+)?$/i;

/** One CRLF-ended line of CSV in which no cell can run as a formula. */
export function csvLine(cells: readonly unknown[]): string {
  return stringify([cells.map(textOf).map(defused)], {
    record_delimiter: '\r\n',
    // A spreadsheet set to another separator would otherwise start a new cell there.
    quoted_match: /[;\t\r\n|]|^\s|\s$/,
  });
}

function defused(text: string): string {
  return STARTS_FORMULA.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
}

function textOf(cell: unknown): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'number' || typeof cell === 'bigint') return String(cell);
  return cell instanceof Date ? cell.toISOString() : JSON.stringify(cell);
}
