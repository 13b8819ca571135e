import { MAX_DEPTH } from '@interlock/core';
import { ApiError } from './api-error.ts';

/** Above an input's own limit, so that in a batch a task that is a little too deep fails alone. */
const MAX_BODY_DEPTH = 2 * MAX_DEPTH;

/** JSON.parse, but for what it loses in silence: a huge number keeps its text, and no key repeats. */
export function parseExactJson(text: string): unknown {
  // A string's opening quote, a number or a bracket.
  const tokens = /"|-?\d[\d.eE+-]*|[[\]{}]/g;
  const open: (Set<string> | undefined)[] = [];
  let [exact, copiedTo] = ['', 0];
  for (let match = tokens.exec(text); match !== null; match = tokens.exec(text)) {
    const { 0: token, index } = match;
    if (token === '{' || token === '[') {
      if (open.push(undefined) > MAX_BODY_DEPTH) {
        throw new ApiError('BAD_JSON', `An input may nest ${MAX_DEPTH} levels deep. Flatten it.`);
      }
    } else if (token === '}' || token === ']') {
      if (open.length === 0) throw invalid();
      open.pop();
    } else if (token === '"') {
      const end = (tokens.lastIndex = endOfString(text, index));
      if (open.length > 0 && isColonAt(text, end))
        addKey((open[open.length - 1] ??= new Set()), text.slice(index, end));
    } else if (Math.abs(Number(token)) > Number.MAX_SAFE_INTEGER) {
      exact += `${text.slice(copiedTo, index)}"${token}"`;
      copiedTo = tokens.lastIndex;
    }
  }
  // The text as sent is parsed first, since quotes could make a bad number or key valid.
  const value = parse(text);
  return copiedTo === 0 ? value : parse(exact + text.slice(copiedTo));
}

/** A loop, since a pattern overflows its stack on a few million escapes. */
function endOfString(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at += text[at] === '\\' ? 2 : 1)
    if (text[at] === '"') return at + 1;
  throw invalid();
}

function isColonAt(text: string, at: number): boolean {
  const colon = /\s*:/y;
  colon.lastIndex = at;
  return colon.test(text);
}

function addKey(keys: Set<string>, string: string): void {
  const key = string.includes('\\') ? String(parse(string)) : string.slice(1, -1);
  if (keys.has(key)) {
    const name = JSON.stringify(key.slice(0, 60));
    throw new ApiError('BAD_JSON', `An object has the key ${name} twice. Rename or delete one.`);
  }
  keys.add(key);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw invalid();
  }
}

const invalid = (): ApiError =>
  new ApiError('BAD_JSON', 'This is not valid JSON. Check its quotes, commas and brackets.');
