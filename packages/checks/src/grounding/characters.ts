import { folded } from '../texts.ts';

/** A no-break space between digits always groups them, where a plain space may part two numbers. */
export const GROUP_SPACE = '\u202f';

const RAISED = /[⁺⁻]?[⁰¹²³⁴-⁹]+/g;
const LOWERED = /[₀-₉]+/g;
/** Compatibility forms would join these to the digit before them: 5¹ to 51, and 1½ to 11⁄2. */
const STANDS_ALONE = /[①-⑳❶-❿➀-➓]/g;

/**
 * A text with every digit in ASCII, raised digits as `^(2)`, and fractions as `1 1⁄2`.
 * Knowledge pages write their superscripts and subscripts in the same way.
 */
export function withPlainCharacters(text: string): string {
  if (/^[\n -\]`-~]*$/.test(text)) return text;
  const marked = text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/(?<=\p{Nd})[¼-¾⅐-⅞]/gu, ' $&')
    .replace(RAISED, '^($&)')
    .replace(LOWERED, '_($&)')
    .replace(STANDS_ALONE, ' ')
    // Between ASCII digits, a full-width comma parts the items of a list.
    .replace(/(?<=\d)，(?!\d{3}(?!\d))/g, '、')
    .replace(/(?<=\p{Nd})[\u00a0\u2007\u2009\u202f](?=\p{Nd})/gu, '٬');
  return (
    folded(marked)
      .replace(/(?<=\d)،(?=\d)/g, ',')
      .replace(/(?<=\d)[’ʼ‘](?=\d)/g, "'")
      .replace(/(?<=\d)·(?=\d)/g, '.')
      .replaceAll('٬', GROUP_SPACE)
      .replaceAll('٪', '%')
      .replaceAll('؉', '‰')
      .replaceAll('∕', '⁄')
      .replace(/\^\((\d{1,3})\)[⁄/]_\((\d{1,3})\)/g, ' $1⁄$2')
      .replace(/(?<=\d)\^\(([.,]\d\d)\)/g, '$1')
      // CO₂ is the name CO2. After any other word, raised digits are a footnote or a unit's power.
      .replace(/(?<=\p{L})_\((\d{1,3})\)/gu, '$1')
      .replace(/(?<!\d\.?)\^\(-?\d{1,3}\)|\^\((?:\[[^)]{1,24}|\d{1,3},[\d, ]{1,24})\)/g, ' ')
  );
}
