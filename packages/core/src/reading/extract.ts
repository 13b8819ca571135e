import { isObject, type JsonObject } from '@interlock/scene';
import { EDITION, follows, type Edition } from '../edition.ts';
import { fencesIn } from './fences.ts';
import { parseStrictly } from './strict-json.ts';

export type Extracted =
  | { readonly object: JsonObject; readonly json: string; readonly repairs: string[] }
  | { readonly fault: string };

const MAX_CHARACTERS = 2 ** 21;
const REASONING_TAG = /<\/?(think|thinking|thought|reasoning)>/i;
const FENCE = '```';
/** The start of an object with a member. Other braces in prose, as in {name}, propose nothing. */
export const OBJECT = /\{\s*(?:["']|\w+\s*:)/;

/** Finds the one JSON object of a finished answer. It unwraps, and never completes or guesses. */
export function extract(answer: string, task: Edition = { edition: EDITION }): Extracted {
  if (answer.length > MAX_CHARACTERS) {
    return { fault: `The answer is longer than ${MAX_CHARACTERS} characters.` };
  }
  function unwrap(text: string, repairs: string[]): Extracted {
    const found = unfence(text, repairs, task);
    const mayBeBlock = 'fault' in found && follows(task, 'commonMarkFences');
    return (mayBeBlock ? fromBlock(text, repairs, task) : undefined) ?? found;
  }
  // The whole text comes first, since a tag inside an answer's own strings is only text.
  const whole = unwrap(answer.trim(), []);
  const end = 'fault' in whole ? endOfReasoning(answer) : undefined;
  if (end === undefined) return whole;
  return unwrap(answer.slice(end).trim(), ['Removed a reasoning block.']);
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

/** Bare JSON, or JSON between two runs of three backticks, on lines of their own or not. */
function unfence(text: string, repairs: string[], task: Edition): Extracted {
  if (/^[{"]/.test(text)) return decode(text, repairs, task);

  const [open, close] = [text.indexOf(FENCE), text.lastIndexOf(FENCE)];
  const isFenced = close >= open + FENCE.length;
  const prose = isFenced ? text.slice(0, open) + text.slice(close + FENCE.length) : text;
  if (REASONING_TAG.test(prose))
    return { fault: 'The answer has an unclosed or second reasoning block.' };
  if (!isFenced) return decode(text, repairs, task);
  if (/[{}]/.test(prose)) return { fault: 'The answer has JSON both in and outside a code fence.' };

  const fenced = text.slice(open + FENCE.length, close).replace(/^json\b/i, '');
  return decode(fenced, [...repairs, removalOf(prose)], task);
}

/** The one code block that holds an object, if nothing else in the text could be a proposal. */
function fromBlock(text: string, repairs: string[], task: Edition): Extracted | undefined {
  const { blocks, prose } = fencesIn(text);
  const [block, rival] = blocks.filter((each) => OBJECT.test(each));
  if (block === undefined || OBJECT.test(prose) || REASONING_TAG.test(prose)) return undefined;
  if (rival !== undefined) return { fault: 'The answer has JSON in more than one code fence.' };
  return decode(block, [...repairs, removalOf(prose)], task);
}

const removalOf = (prose: string): string =>
  `Removed a code fence${prose.trim() === '' ? '' : ' and the prose around it'}.`;

function decode(text: string, repairs: string[], task: Edition): Extracted {
  const parsed = parseStrictly(text, task);
  if ('fault' in parsed) return parsed;
  if (isObject(parsed.value)) return { object: parsed.value, json: text, repairs };
  if (typeof parsed.value !== 'string') return { fault: 'The answer is not one JSON object.' };
  return decode(parsed.value, [...repairs, 'Decoded the answer from a JSON string.'], task);
}
