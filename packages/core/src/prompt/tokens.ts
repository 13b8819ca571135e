/** Bounds on a text's length in tokens. Context has no model's tokenizer, so it can only estimate a range. */
export interface TokenRange {
  readonly least: number;
  readonly most: number;
}

type Kind = 'letter' | 'digit' | 'sign' | 'space' | 'other';

/** Characters that a token is taken to hold. Open models split digits, and most scripts but Latin. */
const PER_TOKEN: Readonly<Record<Kind, number>> = {
  letter: 6,
  digit: 1,
  sign: 2,
  space: 4,
  other: 1,
};

function kindOf(code: number): Kind {
  if (code > 127) return 'other';
  if (code <= 32) return 'space';
  if (code >= 48 && code <= 57) return 'digit';
  const lower = code | 32;
  return lower >= 97 && lower <= 122 ? 'letter' : 'sign';
}

export function countTokens(text: string): TokenRange {
  let [least, most] = [0, 0];
  let wasInWord = false;
  for (let start = 0, end = 1; start < text.length; start = end++) {
    const kind = kindOf(text.charCodeAt(start));
    while (end < text.length && kindOf(text.charCodeAt(end)) === kind) end += 1;

    // One space joins the word after it.
    if (kind !== 'space' || end - start > 1 || text[start] !== ' ')
      most += Math.ceil((end - start) / PER_TOKEN[kind]);
    const isInWord = kind !== 'space' && kind !== 'sign';
    if (isInWord && !wasInWord) least += 1;
    // Scripts without spaces make long runs.
    if (kind === 'other') least += Math.floor((end - start) / 8);
    wasInWord = isInWord;
  }
  return { least, most };
}
