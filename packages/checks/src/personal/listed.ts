import { foldedOf } from './folded.ts';
import { after, before, isWhole } from './labels.ts';
import type { Range } from './spot.ts';

/** Something to look for, in the letters of a `Folded`. */
export interface Term {
  readonly letters: string;
  /** A `word` or a `code` is ordinary text too, so it is hidden only where it reads as the value. */
  readonly form: 'exact' | 'name' | 'stem' | 'joined' | 'word' | 'code';
  readonly written: string;
}

/** Names, parts of names and codes of places that are everyday words as well. */
const COMMON = new Set(
  (
    'a al am an and are art as at be bell ben best big bill bin black blue brown but by can chance ' +
    'city co cook customer da day de dear del den der des di do dr du east el en es et for frank ' +
    'from go grace grant gray green guest ha has he hi hill home hope house i id if il in inc is it ' +
    'joy jr king la lane las le les little lo long los love low ltd ma man mark may me miss mr mrs ' +
    'ms my name new no none north not of oh ok old on or pa page park per pay post price rich road ' +
    'rose san shop short si small so son south sr st store street su sun ten ter test the to un up ' +
    'us user van von was we west white will with wood yes you young zu'
  ).split(' '),
);
export const UNSPACED =
  /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
const MOST_WORDS_OF_A_NAME = 8;
const LONGEST_LINE = 120;

/** A listed value, whole and in the parts that would give it away. */
export function termsOf(value: string): Term[] {
  const lines = value.split(/[,;\n]/).filter(({ length }) => length <= LONGEST_LINE);
  const wordsIn = (text: string): string[] =>
    text.match(/[\p{L}\p{M}'’\u200b-\u200d\u00ad]+/gu) ?? [];
  const isName = !/[\p{Nd}@]/u.test(value) && wordsIn(value).length <= MOST_WORDS_OF_A_NAME;
  // "Elm Road" gives "8 Elm Road" away, and "road" does not.
  const ofAddress = lines.flatMap((line) => [line, line.replace(/^\W*\d\S*|\S*\d\W*$/g, '')]);
  const parts = isName ? wordsIn(value).flatMap(partsOfWord) : value.includes('@') ? [] : ofAddress;
  const spellings = [value, ...parts].flatMap((part) => [
    part,
    part.normalize('NFC').replace(/[äöü]/gi, (umlaut) => `${umlaut.normalize('NFD').charAt(0)}e`),
    part.replace(/(?<=[aou])e(?=\w{3})/gi, ''),
    part.replace(/ø/gi, 'oe').replace(/å/gi, 'aa'),
  ]);
  const terms = [...new Set(spellings)].flatMap((part) => termsFor(part.trim(), part === value));
  return isName ? [...terms, ...handlesOf(wordsIn(value))] : terms;
}

/** As a user name writes a name: "josegarcia88" or "jgarcia". */
function handlesOf(words: readonly string[]): Term[] {
  const names = words.length < 2 ? [] : words.map((word) => foldedOf(word).letters);
  return names
    .flatMap((first) =>
      names.flatMap((last) => (first === last ? [] : [first + last, first.charAt(0) + last])),
    )
    .filter(({ length }) => length >= 6)
    .map((letters) => ({ letters, form: 'joined', written: letters }));
}

/** A Chinese, Japanese or Korean name has no space after its family name. */
function partsOfWord(word: string): string[] {
  if (!/^[\u3400-\u9fff\uac00-\ud7af]{2,5}$/.test(word)) return [word, ...word.split(/['’]/)];
  const cuts = word.length > 3 ? [2, word.length - 2] : [1, 2];
  return [word, ...cuts.flatMap((cut) => [word.slice(0, cut), word.slice(cut)])];
}

function termsFor(written: string, isWholeValue: boolean): Term[] {
  const { letters } = foldedOf(written);
  const term = (form: Term['form'], part = letters): Term => ({ letters: part, form, written });
  if (letters === '') return [];
  if (/^\d{1,3}$/.test(letters) || /^[A-Z]$/i.test(written)) return [term('code')];
  if (isWholeValue && /^[A-Z]{2,3}$/.test(written) && (letters.length < 3 || COMMON.has(letters)))
    return [term('code')];
  if (COMMON.has(letters) || written.length === 1) return [term('word')];
  if (/\d/.test(letters)) return [term('exact')];
  // Many languages change a name's last vowel with its case.
  const hasStem = /[aeiouy]$/.test(letters) && letters.length >= (/[а-я]/i.test(written) ? 4 : 7);
  return [term('name'), ...(hasStem ? [term('stem', letters.replace(/y?.$/, ''))] : [])];
}

const TITLE_BEFORE = /(?:^|[^\p{L}])(?:mrs?|ms|miss|dr|herrn?|frau|mme|sra?|dear|name is)\.?\s+$/iu;
const TITLE_AFTER = /^\s?(?:先生|女士|小姐|太太|老师|经理|样|様|さん|さま|氏|君|님|씨|선생|고객)/;
const STARTS_A_SENTENCE = /^\s+(?:I|you|we|it|he|she|they|the|this|that|my|your|an?|me|us)\b/;

/** Whether an everyday word stands for the listed value here, where no other listed value is beside it. */
export function readsAsListed({ form, written }: Term, text: string, range: Range): boolean {
  const [found, left, right] = [
    text.slice(range.start, range.end),
    before(text, range),
    after(text, range),
  ];
  if (isWhole(text, range)) return form === 'word' || found === written;
  if (form === 'code') {
    const isInAddress =
      /^,? \d{4,5}\b/.test(right) || (/\p{Lu}\p{Ll}+, $/u.test(left) && /^\.?$|^\n/.test(right));
    const isRare = /^[A-Z]{2}$/.test(written) && !COMMON.has(written.toLowerCase());
    return found === written && /^[A-Z]{2}/.test(found) && (isRare || isInAddress);
  }
  if (TITLE_BEFORE.test(left) || TITLE_AFTER.test(right)) return true;
  if (!/^\p{Lu}/u.test(found)) return false;
  const isShouted = found === found.toUpperCase() && /\p{Lu}{2}\W+$/u.test(left);
  return !isShouted && !STARTS_A_SENTENCE.test(right);
}
