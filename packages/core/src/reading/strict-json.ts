import { parseExactJson } from '@interlock/base/exact-json';
import { MAX_DEPTH } from '@interlock/base/sizes';
import { isDeeperThan, type Json } from '@interlock/scene';
import { follows, type Edition } from '../edition.ts';

/** A model can be asked again, so a huge number and a repeated key are both faults. */
export function parseStrictly(text: string, task: Edition): { value: Json } | { fault: string } {
  // Faults are journalled, so their order is fixed: depth counts only in valid JSON.
  const parsed = parseExactJson(text, Infinity);
  if (typeof parsed === 'string') return { fault: 'The answer is not valid JSON.' };
  if (isDeeperThan(parsed.value, MAX_DEPTH))
    return { fault: `The answer is nested more than ${MAX_DEPTH} levels deep.` };

  const huge = parsed.huge.find((number) => follows(task, 'exactNumbers') || !isFloat(number));
  if (huge !== undefined)
    return { fault: `The number ${huge.slice(0, 40)} is too large to be kept exactly.` };
  if (parsed.repeatedKey !== undefined)
    return { fault: 'The answer gives one key twice in an object.' };
  return { value: (parsed.huge.length > 0 ? JSON.parse(text) : parsed.value) as Json };
}

const isFloat = (number: string): boolean =>
  /[.e]/i.test(number) && Number.isFinite(Number(number));
