import { once } from '@interlock/base/values';
import { folded } from '../texts.ts';

/** The locales whose words for months, times of day, scales and units are taken from `Intl`. */
export const LOCALES =
  `en en-GB en-IN af am ar ar-DZ ar-MA ar-SY az be bg bn bs ca cs cy da de de-AT
  el es es-MX et eu fa fi fil fr fr-CA ga gl gu he hi hr hu hy id is it ja ka kk km kn ko lt lv mk ml
  mr ms my nb ne nl pa pl pt pt-PT ro ru sk sl sq sr sr-Latn sv sw ta te th tr uk ur uz vi zh zh-TW`.split(
    /\s+/,
  );

/** The form in which words are looked up: lower case, with no full stops. */
export const wordKey = (words: string): string =>
  folded(words)
    .toLowerCase()
    .replace(/[.॰]|\u0307/g, '')
    .replaceAll('’', "'")
    .trim();

const MAX_PHRASE_WORDS = 4;
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Khmer}\p{sc=Mymr}]/u;
const MAX_UNSPACED_LENGTH = 12;

/** What words mean, and in which languages. */
export class Vocabulary<T> {
  readonly #meanings = new Map<string, Map<T, Set<string>>>();

  constructor(locales: readonly string[], wordsOf: (locale: string) => (readonly [string, T])[]) {
    for (const locale of locales) {
      for (const [words, meaning] of wordsOf(locale)) {
        const key = wordKey(words);
        if (!/\p{L}/u.test(key)) continue;
        const meanings = this.#meanings.get(key) ?? new Map<T, Set<string>>();
        const languages = meanings.get(meaning) ?? new Set();
        this.#meanings.set(key, meanings.set(meaning, languages.add(locale.replace(/-.*/, ''))));
      }
    }
  }

  /** Its meanings in this language if it has any, and else in all. */
  meaningsOf(words: string, language = ''): T[] {
    const own = this.ownMeaningsOf(words, language);
    return own.length > 0 ? own : [...(this.#meanings.get(wordKey(words))?.keys() ?? [])];
  }

  ownMeaningsOf(words: string, language: string): T[] {
    const all = [...(this.#meanings.get(wordKey(words)) ?? [])];
    return all.flatMap(([meaning, languages]) => (languages.has(language) ? [meaning] : []));
  }

  /** A short Latin word, such as "an" or "du", means one thing in one language and another in the next. */
  sureMeaningsOf(words: string, language: string): T[] {
    if (!/^ ?[A-Za-z][a-z]{0,2} ?$/.test(words)) return this.meaningsOf(words, language);
    const own = this.ownMeaningsOf(words, language);
    return own.length > 0 ? own : this.ownMeaningsOf(words, 'en');
  }

  /** The longest known phrase that opens a text, with the space before it. */
  opening(text: string): string | undefined {
    const run = /^[ -]?\p{L}[\p{L}\p{M}\d .'’]*/u.exec(text)?.[0];
    if (run === undefined) return undefined;
    // These scripts run on with no space after a word.
    const ends = UNSPACED.test(run.slice(0, 2))
      ? Array.from({ length: MAX_UNSPACED_LENGTH }, (_, i) => i + 1)
      : Array.from(run.matchAll(/[\p{L}\p{M}\d]+/gu), (word) => word.index + word[0].length).slice(
          0,
          MAX_PHRASE_WORDS,
        );
    return ends
      .map((end) => run.slice(0, end).replace(/[ .]$/, ''))
      .findLast((phrase) => this.#meanings.has(wordKey(phrase.replace(/^-/, ''))));
  }
}

/** Each is built when first needed, and an English text needs only the small one. */
export function vocabulary<T>(
  wordsOf: (locale: string) => (readonly [string, T])[],
): (language: string) => Vocabulary<T> {
  const english = once(() => new Vocabulary(['en', 'en-GB', 'en-IN'], wordsOf));
  const all = once(() => new Vocabulary(LOCALES, wordsOf));
  return (language) => (language === 'en' ? english() : all());
}
