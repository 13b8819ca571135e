import type { Result } from '@interlock/analyst';
import stringWidth from 'string-width';
import { oneLine } from '@interlock/base/words';

type Cell = Result['rows'][number][number];

const MAX_TEXT = 48;
const MAX_PLACES = 4;

/** For reading. The files and the JSON keep every digit. */
export function tableText(columns: Result['columns'], rows: Result['rows']): string {
  const texts = columns.map(({ name, type }, at) => {
    const cells = rows.map((row) => row[at] ?? null);
    const places = Math.max(0, ...cells.map(placesOf));
    const all = [name, ...cells].map((cell) => textOf(cell, places));
    const width = Math.max(...all.map((text) => stringWidth(text)));
    const isNumber = type === 'integer' || type === 'number';
    return all.map((text) => {
      const gap = ' '.repeat(width - stringWidth(text));
      return isNumber ? gap + text : text + gap;
    });
  });
  return [columns, ...rows]
    .map((_, line) =>
      texts
        .map((column) => column[line])
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

function placesOf(cell: Cell): number {
  return typeof cell === 'number'
    ? (String(Number(cell.toFixed(MAX_PLACES))).split('.')[1]?.length ?? 0)
    : 0;
}

function textOf(cell: Cell, places: number): string {
  // A small number must not read as zero.
  if (typeof cell === 'number')
    return cell !== 0 && Math.abs(cell) < 0.001 ? cell.toPrecision(3) : cell.toFixed(places);
  const text = oneLine(String(cell ?? ''));
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT - 1).toWellFormed()}…` : text;
}
