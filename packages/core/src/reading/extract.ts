import { isObject, type JsonObject } from '@interlock/scene';
import { EDITION } from '../edition.ts';
import { parseStrictly } from './strict-json.ts';

export type Extracted =
  | { readonly object: JsonObject; readonly json: string; readonly repairs: string[] }
  | { readonly fault: string };

const MAX_CHARACTERS = 2 ** 21;
const REASONING_TAG = /<\/?(think|thinking|thought|reasoning)>/i;
const FENCE = '```';

/** Finds the one JSON object of a finished answer. It unwraps, and never completes or guesses. */
export function extract(answer: string, policy = { edition: EDITION }): Extracted {
  if (answer.length > MAX_CHARACTERS) {
    return { fault: `The answer is longer than ${MAX_CHARACTERS} characters.` };
  }
  // The whole text comes first, since a tag inside an answer's own strings is only text.
  const whole = unfence(answer.trim(), []);
  const end = 'fault' in whole ? endOfReasoning(answer) : undefined;
  if (end === undefined) return whole;
  return unfence(answer.slice(end).trim(), ['Removed a reasoning block.']);
}

/** Only its own tag closes a block. Some chat templates open it themselves, so it may have no start. */
function endOfReasoning(answer: string): number | undefined {
  const name = REASONING_TAG.exec(answer)?.[1];
  if (name === undefined) return undefined;
  let depth = 0;
  for (const { 0: tag, index } of answer.matchAll(new RegExp(`</?${name}>`, 'gi'))) {
    depth += tag.startsWith('</') ? -1 : 1;
    if (depth <= 0) return index + tag.length;
  }
  return undefined;
}

function unfence(text: string, repairs: string[]): Extracted {
  if (/^[{"]/.test(text)) return decode(text, repairs);

  const [open, close] = [text.indexOf(FENCE), text.lastIndexOf(FENCE)];
  const isFenced = close >= open + FENCE.length;
  const prose = isFenced ? text.slice(0, open) + text.slice(close + FENCE.length) : text;
  if (REASONING_TAG.test(prose))
    return { fault: 'The answer has an unclosed or second reasoning block.' };
  if (!isFenced) return decode(text, repairs);
  if (/[{}]/.test(prose)) return { fault: 'The answer has JSON both in and outside a code fence.' };

  const removed = prose === '' ? 'a code fence' : 'a code fence and the prose around it';
  const fenced = text.slice(open + FENCE.length, close).replace(/^json\b/i, '');
  return decode(fenced, [...repairs, `Removed ${removed}.`]);
}

function decode(text: string, repairs: string[]): Extracted {
  const parsed = parseStrictly(text);
  if ('fault' in parsed) return parsed;
  if (isObject(parsed.value)) return { object: parsed.value, json: text, repairs };
  if (typeof parsed.value !== 'string') return { fault: 'The answer is not one JSON object.' };
  return decode(parsed.value, [...repairs, 'Decoded the answer from a JSON string.']);
}
