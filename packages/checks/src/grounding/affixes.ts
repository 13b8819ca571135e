import { currencyOf, scalesIn, unitsIn, type Unit } from './units.ts';

const MARK = '\\p{Sc}|(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])';
const CURRENCY_BEFORE = new RegExp(`(${MARK}) ?[-–+]?$`, 'u');
const CURRENCY_AFTER = new RegExp(`^(?:,-)? ?(?:[A-Z]{1,2}(?=\\$))?(${MARK})(?!\\d)`, 'u');

const CURRENCY_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^ ?(?:(?:euros?|euroa|евро)(?!\p{L})|ユーロ|[欧歐]元|유로)/iu, '€'],
  [/^ ?(?:(?:dollars?|d[oó]lar(?:es)?|dollari|доллар(?:а|ов)?)(?!\p{L})|ドル|美元|달러)/iu, '$'],
  [/^ ?(?:円|yen\b|yuan\b)/i, '¥'],
  [/^ ?원/, '₩'],
];

export function currencyAround(
  before: string,
  after: string,
): { sign: string; comesFirst: boolean } | undefined {
  // In "5 € 10 €", the first sign is not the second amount's.
  const first = /\d ?\p{Sc} ?[-–]?$/u.test(before) ? undefined : CURRENCY_BEFORE.exec(before)?.[1];
  const [opening, closing] = [first, CURRENCY_AFTER.exec(after)?.[1]].map(
    (mark) => mark && currencyOf(mark),
  );
  if (opening) return { sign: opening, comesFirst: true };
  const sign = closing ?? CURRENCY_NAMES.find(([name]) => name.test(after))?.[1];
  return sign ? { sign, comesFirst: false } : undefined;
}

/** A dash that opens a word, before or after the currency. One between two figures is a range's. */
const MINUS =
  /(?:(?<![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d%)\]-]|\d ?(?:[\p{Sc}%]|[\p{sc=Han}\p{sc=Hangul}]{1,2})?)[-–](?:[A-Z]{0,3}\p{Sc} ?|[A-Z]{3} ?|(?:Rp|Rs|kr)\.? ?|%)?|(?<!\d ?)(?:\p{Sc}|\b[A-Z]{3}) ?-|(?<!\bor |\/|\d )\b(?:minus|negative) \p{Sc}?|マイナス|零下|[负負])$/u;
/** English may give a sign in words, as in "fell by 5%". Then either sign may be meant. */
const LESS =
  /\b(?:fell|falls?|fallen|drop(?:s|ped)?|down|decreased?|declined?|lo(?:ss|st)|owes?|overdrawn|debit(?:ed)?|deducted|discount|off|below|less|lower|reduc(?:ed|tion))\b/i;

export function signAround(before: string, after: string): '+' | '-' | 'either' {
  if (MINUS.test(before)) return '-';
  const isBracketed = /\(\p{Sc}? ?$/u.test(before) && /^ ?\p{Sc}?\)/u.test(after);
  const sentence = `${before.replace(/^.*[.!?\n]\s/s, '')} ${/^\S* ?\S* ?\S*/.exec(after)?.[0]}`;
  return isBracketed || LESS.test(sentence) ? 'either' : '+';
}

/** These are metres, tonnes, litres and the like, unless they follow money. */
const ALSO_UNITS = /^(?:[mtlLbgGeEjnNJT]|m[imr]|mM|min|bin|ma|tr|bi|lac|md|tn|nt|km|Km)$/;

/** The scale word that opens a text, and each power of ten that it may stand for. */
export function scaleAt(
  after: string,
  language: string,
  hasCurrencyFirst: boolean,
): { words: string; powers: number[] } | undefined {
  const scales = scalesIn(language);
  const words = scales.opening(after);
  if (words === undefined || words.startsWith('-')) return undefined;
  const word = words.trim();
  const rest = after.slice(words.length).replace(/^\./, '');
  const isMoney = hasCurrencyFirst || currencyAround('', rest) !== undefined;
  const isUsual =
    word.length > 1 && language !== 'en' && scales.ownMeaningsOf(word, language).length > 0;
  if (ALSO_UNITS.test(word) && !isMoney && !isUsual) return undefined;
  // With no other sign, a bare "1.5M" or "2 billion" is English.
  const isEnglish = language === '' && (word === words || /^[a-z]+llion$/.test(word));
  return { words, powers: scales.meaningsOf(word, isEnglish ? 'en' : language) };
}

/** A range's unit belongs to both of its ends. */
const RANGE_END = /^ ?(?:[-–~〜]|to|or|and|bis|à|a|y|e|et|tot|до|至|到) ?\d{1,9}(?:[.,]\d{1,3})?/;

/** So does its scale: "5-10 million" starts at five million, though "500 to 2 million" does not. */
export function sharedScale(
  size: string,
  after: string,
  language: string,
  hasCurrencyFirst: boolean,
): number[] | undefined {
  const [range, last = ''] =
    /^ ?(?:[-–~]|to|bis|à|a) ?\p{Sc}?(\d{1,3}(?:[.,]\d\d?)?)(?![.,]?\d)/u.exec(after) ?? [];
  if (range === undefined || Number(size) >= Number(last.replace(',', '.'))) return undefined;
  return scaleAt(after.slice(range.length), language, hasCurrencyFirst)?.powers;
}

const KIND_OF_DAY = /^[ -](?:business|working|calendar|more)(?= )/i;

/** The unit of time, or the percent sign, that opens a text. */
export function unitAt(after: string, language: string): { words: string; unit: Unit } | undefined {
  const range = RANGE_END.exec(after)?.[0] ?? '';
  const lead = range + (KIND_OF_DAY.exec(after.slice(range.length))?.[0] ?? '');
  const rest = after.slice(lead.length);
  const sign = /^ ?%/.exec(rest)?.[0];
  if (sign !== undefined) return { words: lead + sign, unit: 'percent' };
  const words = unitsIn(language).opening(rest);
  if (words === undefined) return undefined;
  const word = words.replace(/^[ -]/, '');
  const [unit, ...others] = unitsIn(language).sureMeaningsOf(word, language);
  return unit !== undefined && others.length === 0 ? { words: lead + words, unit } : undefined;
}
