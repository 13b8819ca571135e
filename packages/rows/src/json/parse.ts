import { parseExactJson } from '@interlock/base/exact-json';
import { MAX_DEPTH } from '@interlock/base/sizes';
import { isRecord } from '@interlock/base/values';
import { MAX_ROW_BYTES, TOO_LARGE } from '../limits.ts';
import type { Names } from '../names.ts';
import type { Row } from '../row.ts';

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isObjectText = (text: string): boolean =>
  text.length <= MAX_ROW_BYTES && isRecord(parse(text.trim()));

export function parseKey(text: string): string | undefined {
  const key = parse(text);
  return typeof key === 'string' ? key : undefined;
}

/** Reads the text of one JSON value as a row. */
export function parseRow(text: string, line: number, names: Pick<Names, 'known'>): Row {
  if (Buffer.byteLength(text) > MAX_ROW_BYTES) return { line, problem: TOO_LARGE };
  const parsed = parseExactJson(text);
  if (parsed === 'invalid') return { line, problem: `The row is not valid JSON. ${fixFor(text)}` };
  if (parsed === 'too deep')
    return { line, problem: `The row is nested more than ${MAX_DEPTH} levels deep. Flatten it.` };
  const { value, repeatedKey } = parsed;
  if (!isRecord(value))
    return { line, problem: 'The row is not a JSON object. Write it as {"name": value}.' };
  if (repeatedKey !== undefined) return { line, problem: twice(repeatedKey) };
  if (Object.keys(value).every((key) => (names.known(key) ?? key) === key))
    return { line, fields: value };

  const fields = new Map<string, unknown>();
  for (const [key, field] of Object.entries(value)) {
    const name = names.known(key) ?? key;
    if (fields.has(name)) return { line, problem: twice(name) };
    fields.set(name, field);
  }
  return { line, fields: Object.fromEntries(fields) };
}

/** One JSON object that came alone, such as an event, with the same guards as a row. */
export const parseLoneRow = (text: string): Row => parseRow(text, 1, { known: () => undefined });

function fixFor(invalid: string): string {
  if (/^\/[/*]/.test(invalid)) return 'Delete the comment.';
  if (/: ?-?(NaN|Infinity)\b/.test(invalid)) return 'Write null in place of NaN or Infinity.';
  return 'Check its quotes, commas and brackets.';
}

const twice = (name: string): string =>
  `Two keys both mean ${JSON.stringify(name.slice(0, 60))}. Rename or delete one.`;
