import { plainOf, unescapedOf } from './plain.ts';
import { matchesOf, type Range } from './spot.ts';

/** A text's letters and digits alone, without case, accents or script. */
export interface Folded {
  readonly letters: string;
  /** The text, with its digits, spaces and escapes made plain. */
  readonly text: string;
  /** Where a stretch of `letters` is in `text`. */
  place(start: number, end: number): Range;
  /** Where a stretch of `text` is in the text that was given. */
  back<T extends Range>(range: T): T;
}

const LETTER = /[A-Za-z\d]+(?!\p{M})|[\p{L}\p{N}]\p{M}{0,8}/gu;
/** Letters that are no other letter with an accent, and the usual Latin for Cyrillic and Greek. */
const LATIN = new Map(
  (
    'ßss øo łl đd ðd þth æae œoe ıi аa бb вv гg ґg дd еe єe жzh зz иi іi кk лl мm нn оo пp рr сs тt ' +
    'уu фf хkh цts чch шsh щshch ъ ыy ь эe юyu яya αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ' +
    'ρr σs ςs τt υu φf χch ψps ωo یي کك ـ'
  )
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);
const KATAKANA_OFFSET = 0x60;

function foldLetter(letter: string): string {
  return letter
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{Mn}ʼ]/gu, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
    .replace(/./gu, (each) => LATIN.get(each) ?? each);
}

export function foldedOf(source: string): Folded {
  const plain = plainOf(source);
  const view = unescapedOf(plain.text);
  const [starts, ends, known] = [
    new Array<number>(),
    new Array<number>(),
    new Map<string, string>(),
  ];
  let letters = '';
  for (const { index, 0: found } of matchesOf(LETTER, view.text)) {
    const isAscii = found.charCodeAt(found.length - 1) < 128;
    const folded = isAscii ? found.toLowerCase() : (known.get(found) ?? foldLetter(found));
    if (!isAscii) known.set(found, folded);
    for (let at = 0; at < folded.length; at += 1) {
      starts.push(isAscii ? index + at : index);
      ends.push(isAscii ? index + at + 1 : index + found.length);
    }
    // A soft sign folds to nothing, and still belongs to its word.
    if (folded === '' && ends.at(-1) === index) ends[ends.length - 1] = index + found.length;
    letters += folded;
  }
  return {
    letters,
    text: view.text,
    place: (start, end) => ({ start: starts[start] ?? 0, end: ends[end - 1] ?? 0 }),
    back: (range) => plain.back(view.back(range)),
  };
}
