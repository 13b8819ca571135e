import { textOf } from '@interlock/core';
import { parseObject, type JsonObject } from '@interlock/scene';
import type { Example } from '@interlock/wire';

/** A text that more examples than this have is boilerplate, and identifies none of them. */
const MAX_SHARERS = 3;

/** The same for two texts that differ only in letter case, spacing and punctuation. */
function folded(given: string): string {
  const text = given.normalize('NFKC').toLowerCase();
  return text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '') || text;
}

export const wordingOf = (input: JsonObject): string => folded(textOf(input));

function longestIn(input: JsonObject): string {
  const texts = Object.entries(input).map(([key, value]) => wordingOf({ [key]: value }));
  return texts.reduce((longest, text) => (text.length > longest.length ? text : longest), '');
}

/**
 * A model is shown its nearest examples, so it has the answer to a case that repeats one. Two files
 * seldom have the same columns, so a case's longest field is enough.
 */
export function repeatsOf(examples: readonly Example[]): (input: JsonObject) => boolean {
  const inputs = new Map(
    examples
      .map(({ inputJson }) => parseObject(inputJson))
      .map((input) => [wordingOf(input), input]),
  );
  const sharers = new Map<string, number>();
  for (const text of [...inputs.values()].map(longestIn))
    sharers.set(text, (sharers.get(text) ?? 0) + 1);
  return (input) =>
    inputs.has(wordingOf(input)) || (sharers.get(longestIn(input)) ?? Infinity) <= MAX_SHARERS;
}
