import { readRows, snakeCase, type FileOptions } from '@interlock/rows';
import type { Engine } from '../engine/engine.ts';
import { DataError } from '../errors.ts';
import { MAX_COLUMNS } from '../limits.ts';
import { named, quote } from '../words.ts';
import { Survey } from './survey.ts';
import { typingsOf, type Conventions, type Format } from './typing.ts';

export interface TableFile extends Conventions, FileOptions {
  readonly path: string;
}

/** A query that gives the file's rows, and the names of its columns. */
export interface Staged {
  readonly sql: string;
  readonly names: readonly string[];
  readonly notes: readonly string[];
}

/** One spelling for every format, so that a table is the same however it was saved. */
export const columnName = (header: string): string =>
  snakeCase(header.normalize('NFKC')) || header.trim();

/** Reads the file twice: a column's type depends on all of its cells, and they need not fit in memory. */
export async function stageRows(engine: Engine, file: TableFile, format: Format): Promise<Staged> {
  const notes: string[] = [];
  const surveys = new Map<string, Survey>();
  const headers = new Map<string, string>();
  for await (const { fields, line } of rowsOf(file, (note) => notes.push(note))) {
    for (const [header, value] of Object.entries(fields)) {
      if (!headers.has(header)) surveys.set(admit(headers, header), new Survey());
      surveys.get(headers.get(header) ?? '')?.see({
        text: textOf(value),
        line,
        isStored: format === 'workbook' || typeof value === 'number',
      });
    }
  }
  if (surveys.size === 0)
    throw new DataError('It has no rows. Add some, or take it out of the data.');
  const text = file.text?.map(columnName);
  const stray = text?.find((name) => !surveys.has(name));
  if (stray !== undefined) notes.push(`It has no column ${named(stray)} to leave as text.`);

  const typings = typingsOf(surveys, { ...file, text }, format);
  const columns = [...headers.keys()];
  async function* converted(): AsyncIterable<(string | undefined)[]> {
    for await (const { fields } of rowsOf(file)) {
      const cells = columns.map((header, at) => {
        const text = Object.hasOwn(fields, header) ? textOf(fields[header]) : '';
        return text === '' ? undefined : typings[at]?.convert(text);
      });
      // Such as a line of dashes, which would count as a row.
      if (cells.length === 1 || cells.some((cell) => cell !== undefined)) yield cells;
    }
  }
  await engine.load('staged', columns.length, converted());
  return {
    sql: `SELECT ${typings.map(({ sql }, at) => `CAST(c${at} AS ${sql}) AS c${at}`).join(', ')} FROM staged`,
    names: [...surveys.keys()],
    notes: [...notes, ...typings.flatMap(({ note }) => note ?? [])],
  };
}

/** Gives a further header its name. */
export function admit(headers: Map<string, string>, header: string): string {
  const name = columnName(header);
  const rival = [...headers].find(([, taken]) => taken === name)?.[0];
  if (rival !== undefined)
    throw new DataError(`${quote(rival)} and ${quote(header)} name the same column. Rename one.`);
  if (headers.size === MAX_COLUMNS)
    throw new DataError(`It has over ${MAX_COLUMNS} columns. Remove some.`);
  headers.set(header, name);
  return name;
}

/** An answer from most of the rows would look like one from all, so a bad row stops the file. */
async function* rowsOf(
  { path, sheet, encoding }: TableFile,
  onNote?: (note: string) => void,
): AsyncIterable<{ fields: Record<string, unknown>; line: number }> {
  for await (const row of readRows(path, { sheet, encoding, onNote, settlesNumbers: true })) {
    if ('problem' in row) throw new DataError(`Line ${row.line}: ${row.problem}`);
    yield row;
  }
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value.trim().normalize('NFC');
  return value === null || value === undefined ? '' : JSON.stringify(value);
}
