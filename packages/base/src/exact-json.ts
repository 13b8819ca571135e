// JSON.parse loses two things in silence: the digits of a huge number, and all but the last value
// of a repeated key. A pass over the text finds both. Parsers written in JavaScript, such as
// lossless-json, are slower, and recurse as deep as their input is nested.
import { MAX_DEPTH } from './sizes.ts';

export interface ExactJson {
  /** Each huge number is in it as the text that it was written with. */
  readonly value: unknown;
  /** The numbers beyond 2^53, however they are written: `9007199254740993`, `1e20`. */
  readonly huge: readonly string[];
  /** The first key that an object has twice. */
  readonly repeatedKey: string | undefined;
}

export type JsonFault = 'invalid' | 'too deep';

/** Callers decide whether a huge number or a repeated key is a fault. */
export function parseExactJson(text: string, maxDepth = MAX_DEPTH): ExactJson | JsonFault {
  try {
    return scan(text, maxDepth);
  } catch (error) {
    if (error instanceof SyntaxError) return 'invalid';
    throw error;
  }
}

function scan(text: string, maxDepth: number): ExactJson | JsonFault {
  // A string's opening quote, a number or a bracket.
  const tokens = /"|-?\d[\d.eE+-]*|[[\]{}]/g;
  const keysByDepth: (Set<string> | undefined)[] = [];
  const huge: string[] = [];
  let repeatedKey: string | undefined;
  let [exact, copiedTo] = ['', 0];
  for (let match = tokens.exec(text); match !== null; match = tokens.exec(text)) {
    const { 0: token, index } = match;
    if (token === '{' || token === '[') {
      if (keysByDepth.push(undefined) > maxDepth) return 'too deep';
    } else if (token === '}' || token === ']') {
      keysByDepth.pop();
    } else if (token === '"') {
      const end = (tokens.lastIndex = endOfString(text, index));
      if (keysByDepth.length === 0 || !isColonAt(text, end)) continue;
      const key = stringIn(text.slice(index, end));
      const keys = (keysByDepth[keysByDepth.length - 1] ??= new Set());
      if (keys.has(key)) repeatedKey ??= key;
      keys.add(key);
    } else if (Math.abs(Number(token)) > Number.MAX_SAFE_INTEGER) {
      huge.push(token);
      exact += `${text.slice(copiedTo, index)}"${token}"`;
      copiedTo = tokens.lastIndex;
    }
  }
  // The text as sent is parsed first, since quotes could make a bad number or key valid.
  let value: unknown = JSON.parse(text);
  if (huge.length > 0) value = JSON.parse(exact + text.slice(copiedTo));
  return { value, huge, repeatedKey };
}

/** A loop, since a pattern overflows its stack on a few million escapes. */
function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}

function isColonAt(text: string, from: number): boolean {
  let at = from;
  while (text.charCodeAt(at) <= 0x20) at++;
  return text[at] === ':';
}

const stringIn = (quoted: string): string =>
  quoted.includes('\\') ? (JSON.parse(quoted) as string) : quoted.slice(1, -1);
