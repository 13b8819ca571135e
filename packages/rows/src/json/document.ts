import type { BadRow, Row, Reading } from '../row.ts';
import type { TextCursor } from '../cursor.ts';
import { parseRow } from './parse.ts';
import { Scanner } from './scanner.ts';
import { holdsObjects, nextKey, type Shape } from './shape.ts';

/** The rows of a JSON document, or of several in a row, as jq and paged downloads write them. */
export async function* documentRows(
  cursor: TextCursor,
  shape: Shape,
  reading: Reading,
): AsyncGenerator<Row> {
  const scanner = new Scanner(cursor.read());
  for (let next; (next = await scanner.next(',')) !== undefined;) {
    if (next === '[') yield* listRows(scanner, reading);
    else if (next !== '{' || shape.kind === 'row') yield await valueRow(scanner, reading);
    else if (!(yield* memberRows(scanner, shape, reading))) return;
  }
}

async function valueRow(scanner: Scanner, { names }: Reading): Promise<Row> {
  const { line } = scanner;
  const row = parseRow(await scanner.value(), line, names);
  if ('fields' in row || scanner.line === line) return row;
  return { line, problem: `${row.problem} Lines ${line} to ${scanner.line} were skipped.` };
}

async function* listRows(scanner: Scanner, reading: Reading): AsyncGenerator<Row> {
  const opened = scanner.line;
  scanner.skip();
  if ((await scanner.next()) === ']') reading.note(`The list on line ${opened} has no rows.`);
  for (let next; (next = await scanner.next(',')) !== ']';) {
    if (next === undefined) {
      yield cutShort(scanner, opened);
      return;
    }
    yield await valueRow(scanner, reading);
  }
  scanner.skip();
}

/** Returns whether the object was well formed, so that reading can go on after it. */
async function* memberRows(
  scanner: Scanner,
  shape: Shape,
  reading: Reading,
): AsyncGenerator<Row, boolean> {
  const opened = scanner.line;
  scanner.skip();
  for (let key; (key = await nextKey(scanner)) !== undefined;) {
    if (shape.kind !== 'wrapper') {
      const row = await valueRow(scanner, reading);
      yield 'fields' in row ? { ...row, key } : row;
    } else if (key === shape.list && (await scanner.next()) === '[') {
      yield* listRows(scanner, reading);
    } else {
      const { line } = scanner;
      const skipped = `${JSON.stringify(key)}, beside the rows under ${JSON.stringify(shape.list)}`;
      if (!holdsObjects(await scanner.value())) reading.note(`Skipped ${skipped}.`);
      else yield { line, problem: `There is a second list, ${skipped}. Save it in its own file.` };
    }
    if (scanner.ended) return false;
  }
  const next = await scanner.next();
  scanner.skip();
  if (next === '}') return true;
  yield next === undefined
    ? cutShort(scanner, opened)
    : {
        line: scanner.line,
        problem:
          'A key in double quotes should come here, so the rest was not read. Fix the JSON at or above this line.',
      };
  return false;
}

function cutShort({ line }: Scanner, opened: number): BadRow {
  return {
    line,
    problem: `The file ends before the bracket on line ${opened} is closed, so rows may be missing. Export it again.`,
  };
}
