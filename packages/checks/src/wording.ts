import { GROUP_SPACE, withPlainCharacters } from './grounding/characters.ts';

/** Scripts in which a word has no space on one side or on either, as the inside of a character class. */
export const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}\p{sc=Tibt}`;

/** A number is one token, so that no part of it is found as another number. */
const TOKEN = new RegExp(
  [
    String.raw`\d{1,3}(?: \d{3}(?!\d)){1,6}(?:[.,٫]\d+)?`,
    String.raw`\d+(?:[.,'٫⁄]\d+)*`,
    '[〇零一二两三四五六七八九十百千万萬亿億]+',
    `[${UNSPACED_SCRIPTS}]`,
    String.raw`(?:(?![${UNSPACED_SCRIPTS}])[\p{L}\p{M}])+`,
    '[^\\s*_`]',
  ].join('|'),
  'gu',
);
/** The dot of a Turkish İ, the vowel points of Arabic and Hebrew, and Arabic's stretching line. */
const OPTIONAL_MARKS = /[\u0307\u064b-\u0652\u0670\u0591-\u05bd\u05bf-\u05c7]|\u0640/g;

/** A text without its case, spacing, emphasis and style of quotes, for finding one in another. */
export function wordingOf(text: string): string {
  const plain = withPlainCharacters(text)
    .replaceAll(GROUP_SPACE, ' ')
    // By way of capitals, ß meets SS.
    .toUpperCase()
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .replace(/[‘’‚ʼ]/g, "'")
    .replace(/[“”„«»「」『』]/g, '"')
    .replace(/[–—]/g, '-');
  const tokens = (plain.match(TOKEN) ?? []).map((token) => token.replaceAll(' ', GROUP_SPACE));
  return ` ${tokens.join(' ')} `;
}
