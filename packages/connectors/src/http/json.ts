import { MAX_DEPTH } from '@interlock/base/sizes';
import { Refusal } from './connections.ts';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export const isObject = (value: unknown): value is Record<string, Json> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Parses JSON, keeping as text the integers that a number would round. */
export function parseExact(text: string): Json {
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch {
    throw new Refusal('The reply is not JSON. Check the url and the path.');
  }
  // A string's opening quote, a number or a bracket.
  const tokens = /"|-?\d[\d.eE+-]*|[[\]{}]/g;
  let [depth, exact, copiedTo] = [0, '', 0];
  for (let match = tokens.exec(text); match !== null; match = tokens.exec(text)) {
    const { 0: token, index } = match;
    if (token === '"') tokens.lastIndex = endOfString(text, index);
    else if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    else if (Math.abs(Number(token)) > Number.MAX_SAFE_INTEGER) {
      exact += `${text.slice(copiedTo, index)}"${token}"`;
      copiedTo = tokens.lastIndex;
    }
    if (depth > MAX_DEPTH) {
      throw new Refusal(`The reply is nested more than ${MAX_DEPTH} levels deep. Ask for less.`);
    }
  }
  return copiedTo === 0 ? value : (JSON.parse(exact + text.slice(copiedTo)) as Json);
}

/** In valid JSON. A loop, since a pattern overflows its stack on a few million escapes. */
function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}
