import { MAX_ROW_BYTES } from '../limits.ts';
import { Refusal, type Row, type Reading } from '../row.ts';
import type { TextCursor } from '../cursor.ts';
import { documentRows } from './document.ts';
import { isObjectText, parseRow } from './parse.ts';
import { shapeOf, type Shape } from './shape.ts';

export async function* jsonRows(cursor: TextCursor, reading: Reading): AsyncGenerator<Row> {
  const first = (await cursor.peekLine(0))?.trim() ?? '';
  const shape: Shape = first.startsWith('{') ? await shapeOf(cursor, reading) : { kind: 'row' };
  if (await isLines(cursor, first, shape, reading.extension)) {
    yield* lineRows(cursor, reading);
    return;
  }
  if (shape.kind === 'unclear') {
    const lists = shape.lists.slice(0, 5).map((key) => JSON.stringify(key));
    throw new Refusal(
      `it could be one row, or the rows under ${lists.join(' or ')}. ` +
        'Put [ and ] around it if it is one row; otherwise save that list alone.',
    );
  }
  yield* documentRows(cursor, shape, reading);
}

/** Whether each line stands alone, so that a broken one cannot harm the next. */
async function isLines(
  cursor: TextCursor,
  first: string,
  shape: Shape,
  extension: string,
): Promise<boolean> {
  const namedAsLines = extension === '.jsonl' || extension === '.ndjson';
  if (isObjectText(first)) {
    if (shape.kind === 'row' || (shape.kind === 'unclear' && namedAsLines)) return true;
    return (await cursor.peekLine(1)) !== undefined;
  }
  if (/^\[\s*(\{|$)/.test(first) || /[[{]$|\},$/.test(first)) return false;
  if (first.length > MAX_ROW_BYTES && shape.kind !== 'row') return namedAsLines;
  const second = (await cursor.peekLine(1)) ?? '';
  return second.startsWith('{') && (namedAsLines || isObjectText(second));
}

async function* lineRows(cursor: TextCursor, { names }: Reading): AsyncGenerator<Row> {
  let line = 0;
  for await (const texts of cursor.lines()) {
    for (const text of texts) {
      line++;
      if (text.trim() !== '') yield parseRow(text.trim().replace(/\},$/, '}'), line, names);
    }
  }
}
