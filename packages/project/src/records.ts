import { hash } from 'node:crypto';
import { suggest } from '@interlock/config';
import { foldName, readRows, type FileOptions } from '@interlock/rows';
import { canonicalJson } from '@interlock/scene';
import type { StoredRecord } from '@interlock/store';
import { UsageError } from '@interlock/base/usage-error';

export interface Loading extends StoredRecord {
  readonly line: number;
}

export type Fail = (line: number, problem: string) => void;

interface Options extends FileOptions {
  readonly key: string;
  readonly knownNames: readonly string[];
  readonly onNote: (text: string) => void;
}

/** Rows with no key at all, after which it is the flag that is wrong, not the rows. */
const KEYLESS_ROWS = 20;
/** Each is held in memory, to find repeats. */
const MAX_KEYS = 10_000_000;
/** As pandas and spreadsheets rewrite an id that they took for a number: 17.0, 1.23457E+15. */
const RESPELT = /^\d+\.0$|^\d(?:[.,]\d+)?E\+\d\d$/i;

/** A file's rows as records, each key once. */
export async function* recordsIn(
  file: string,
  options: Options,
  fail: Fail,
): AsyncIterable<Loading> {
  const { onNote } = options;
  const wanted = foldName(options.key);
  const hashByKey = new Map<string, number>();
  let isRespelt = false;
  // Held back until some row has the field, so that a wrong flag gives one message.
  let keyless: { line: number; names: string[] }[] | undefined = [];
  const lacksKey = (line: number): void =>
    fail(line, `The row has no "${options.key}". Give it one.`);

  const source = file === '-' ? process.stdin : file;
  for await (const row of readRows(source, { ...options, keyed: true })) {
    if ('problem' in row) {
      fail(row.line, row.problem);
      continue;
    }
    const names = Object.keys(row.fields);
    const field = names.includes(options.key)
      ? options.key
      : names.find((name) => foldName(name) === wanted);
    const value = field === undefined ? row.key : row.fields[field];
    if (value === undefined && keyless !== undefined) {
      if (keyless.push({ line: row.line, names }) === KEYLESS_ROWS) break;
      continue;
    }
    if (keyless !== undefined && field === undefined)
      onNote(`The records have no "${options.key}", so it is filled in from the object's keys.`);
    keyless?.forEach(({ line }) => lacksKey(line));
    keyless = undefined;

    // A copy, since a slice would keep all the text that was read with it in memory.
    const key = structuredClone(
      typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '',
    );
    const fields = field === undefined ? { [options.key]: key, ...row.fields } : row.fields;
    const digest = hash('sha256', canonicalJson(fields), 'buffer').readInt32BE();
    const earlier = hashByKey.get(key);
    if (!isRespelt && RESPELT.test(key)) {
      isRespelt = true;
      onNote(
        `The key "${key}" on line ${row.line} looks like an id that was saved as a number, and only that spelling finds it. If so, export the column as text.`,
      );
    }
    if (key === '') {
      lacksKey(row.line);
    } else if (earlier === undefined) {
      if (hashByKey.set(key, digest).size > MAX_KEYS)
        throw new UsageError(
          `${file} has more than 10 million records, so it was not loaded whole. Split it, and load each part.`,
        );
      yield { line: row.line, key, json: JSON.stringify(fields) };
    } else if (earlier !== digest) {
      fail(
        row.line,
        `An earlier row has the key "${key}" too, with other values, and was kept. Remove one.`,
      );
    }
  }

  const [first] = keyless ?? [];
  if (first !== undefined)
    throw new UsageError(
      `The rows have no field "${options.key}". ${suggest(options.key, first.names)}`,
    );
}
