import type { Json } from '@interlock/base/connections';
import { parseExactJson } from '@interlock/base/exact-json';
import { MAX_DEPTH } from '@interlock/base/sizes';
import { Refusal } from './connections.ts';

export type { Json };

export const isObject = (value: unknown): value is Record<string, Json> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A reply's JSON. A number beyond 2^53 is kept as text. */
export function parseExact(text: string): Json {
  const parsed = parseExactJson(text);
  if (parsed === 'invalid') throw new Refusal('The reply is not JSON. Check the url and the path.');
  if (parsed === 'too deep')
    throw new Refusal(`The reply is nested more than ${MAX_DEPTH} levels deep. Ask for less.`);
  return parsed.value as Json;
}
