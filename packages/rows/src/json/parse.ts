import { MAX_DEPTH, MAX_ROW_BYTES, TOO_LARGE } from '../limits.ts';
import type { Names } from '../names.ts';
import type { Row } from '../row.ts';

/** Over valid JSON: a string, with the colon that makes it a key; a number; a bracket. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.eE+-]*|[[\]{}]/g;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isObjectText = (text: string): boolean =>
  text.length <= MAX_ROW_BYTES && isObject(parse(text.trim()));

export function parseKey(text: string): string | undefined {
  const key = parse(text);
  return typeof key === 'string' ? key : undefined;
}

/** Reads the text of one JSON value as a row. */
export function parseRow(text: string, line: number, names: Pick<Names, 'known'>): Row {
  if (Buffer.byteLength(text) > MAX_ROW_BYTES) return { line, problem: TOO_LARGE };
  const value = parse(text);
  if (value === undefined) {
    return { line, problem: `The row is not valid JSON. ${fixFor(text)}` };
  }
  if (!isObject(value)) {
    return { line, problem: 'The row is not a JSON object. Write it as {"name": value}.' };
  }
  const exact = exactText(text);
  if (typeof exact !== 'string') return { line, ...exact };

  const entries = Object.entries(exact === text ? value : (parse(exact) as typeof value));
  const fields = new Map<string, unknown>();
  for (const [key, field] of entries) {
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

/** Guards what JSON.parse loses without a word: it rounds huge numbers and drops repeated keys. */
function exactText(text: string): string | { problem: string } {
  const open: Set<string>[] = [];
  let problem: string | undefined;
  const exact = text.replace(TOKEN, (token, string?: string, colon?: string) => {
    if (problem) return token;
    if (token === '{' || token === '[') {
      if (open.push(new Set()) > MAX_DEPTH) {
        problem = `The row is nested more than ${MAX_DEPTH} levels deep. Flatten it.`;
      }
    } else if (token === '}' || token === ']') {
      open.pop();
    } else if (string === undefined) {
      if (Math.abs(Number(token)) > Number.MAX_SAFE_INTEGER) return `"${token}"`;
    } else if (colon) {
      const key = string.includes('\\') ? (parseKey(string) ?? '') : string.slice(1, -1);
      if (open.at(-1)?.has(key)) problem = twice(key);
      open.at(-1)?.add(key);
    }
    return token;
  });
  return problem ? { problem } : exact;
}
