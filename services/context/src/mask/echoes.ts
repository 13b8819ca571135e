import { foldedOf } from '@interlock/checks';

export interface Echo {
  readonly start: number;
  readonly end: number;
  /** Of the value that it is, or is part of. */
  readonly placeholder: string;
}

const WORD = /[\p{L}\p{M}\d]+/gu;
const RUN = /[\p{L}\p{M}]{3,}|\d{3,}/gu;

/**
 * Checks and tools are given the real values, and quote them as they like: "678-Z" of an id, or the
 * digits of a password. So in feedback each word that could be a piece of a hidden value is one.
 */
export function echoesIn(feedback: string, hidden: Readonly<Record<string, string>>): Echo[] {
  const values = Object.entries(hidden).map(([placeholder, value]) => {
    const { letters, text } = foldedOf(value);
    const words = [...(text.match(WORD) ?? []), ...(text.match(RUN) ?? [])];
    return {
      placeholder,
      text,
      letters,
      words: new Set([...words, ...(/\d\d$/.exec(text) ?? [])]),
    };
  });
  if (values.length === 0) return [];
  const view = foldedOf(feedback);
  const { text } = view;

  // With the signs between its words. A value that is one word is found as a piece.
  const wholes = values.flatMap(({ placeholder, text: value }) =>
    !/\d|\W/.test(value) || value.length < 3
      ? []
      : placesOf(value, text).map((range) => ({ ...range, placeholder })),
  );
  const pieces = [...text.matchAll(WORD), ...text.matchAll(RUN)].flatMap(({ index, 0: word }) => {
    const [end, { letters }] = [index + word.length, foldedOf(word)];
    const isQuoted = /^["'`“«]["'`”»\\]$/.test(text.charAt(index - 1) + text.charAt(end));
    // Otherwise "the" would be a piece of "Matthew", and "at most 3" of nearly every card.
    const isTelling = isQuoted || letters.length >= (/[\d\P{ASCII}]/u.test(word) ? 3 : 5);
    const owner = values.find(
      (value) => value.words.has(word) || (isTelling && value.letters.includes(letters)),
    );
    return owner === undefined ? [] : { start: index, end, placeholder: owner.placeholder };
  });
  return [...wholes, ...pieces].map((echo) => view.back(echo));
}

function placesOf(value: string, text: string): { start: number; end: number }[] {
  const places = [];
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length))
    places.push({ start: at, end: at + value.length });
  return places;
}
