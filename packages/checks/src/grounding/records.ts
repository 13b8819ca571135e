import type { Leaf } from '../texts.ts';
import type { Found } from './figures.ts';
import { percentsOf } from './numbers.ts';
import { exact } from './numerals.ts';
import { currencyOf, unitsIn } from './units.ts';
import type { Way } from './way.ts';

/** A field with such a name holds no length of time. */
const NOT_A_TIME = /\b(?:quantity|qty|count|stock|price|cost|fee|weight|rate|id|number)\b/i;
/** Units of other languages that name something else in English. */
const ENGLISH_TOO = /^(?:timer?|time?s)$/i;
/** Three decimals could be a thousand, so such a string is read as any other text. */
const MACHINE_NUMERAL = /^-?(?![1-9]\d{0,2}\.\d{3}$)\d{1,12}(?:\.\d+)?$/;

/** A sign in words, or a unit that the field leaves unnamed, is a reply's allowance and no record's claim. */
const statedBy = ({ keys, implies = [] }: Way): string[] => [...keys.slice(0, 1), ...implies];

/** What a task's records vouch for. */
export class Records {
  readonly #values = new Set<string>();
  readonly #currencies = new Set<string>();
  /** The figures that have two readings, by how they are written and understood. */
  readonly #copies = new Set<string>();
  /** For each value that a figure may or may not have, that figure. */
  readonly #doubts = new Map<string, string>();

  constructor(leaves: readonly Leaf[], read: (text: string) => Found[]) {
    const seen = new Set<string>();
    const addText = (text: string): void => {
      if (!seen.has(text)) for (const figure of read(text)) this.#addFigure(figure);
      seen.add(text);
    };
    for (const { path, key, value } of leaves) {
      // Records are often keyed by their ids.
      if (/\d{3}/.test(key)) addText(key);
      // How many tools were called, or passages found, is no fact about anything.
      if (Array.isArray(value) && path !== '') this.#values.add(`number ${value.length}`);
      else if (typeof value === 'number') this.#addField(key, value);
      else if (typeof value !== 'string') continue;
      else if (MACHINE_NUMERAL.test(value)) this.#addField(key, Number(value));
      else if (/^\(\p{Sc}?[\d.,]+\)$/u.test(value)) addText(`-${value.slice(1, -1)}`);
      else {
        addText(value);
        if (value.length <= 3)
          this.#addCurrency(/currency/i.test(key) ? value.toUpperCase() : value);
      }
    }
  }

  shows({ keys }: Way): boolean {
    return keys.some((key) => this.#values.has(key));
  }

  /** Records that name no currency leave it to the reply. */
  allowsCurrency(sign: string): boolean {
    return this.#currencies.size === 0 || this.#currencies.has(sign);
  }

  /** The figure of the records that may have this value, and may have another. */
  doubtAbout({ keys }: Way): string | undefined {
    return keys.map((key) => this.#doubts.get(key)).find((written) => written !== undefined);
  }

  /** Whether a record has these same characters, and they mean the same here as there. */
  hasCopy(figure: Found): boolean {
    const { text, page, start, end, likely, isPlain, isPortable } = figure;
    const language = page.languageAt(start);
    const isQuoted =
      /["“„«‘「] ?[-\p{Sc}]{0,2}$/u.test(page.text.slice(Math.max(0, start - 4), start)) &&
      /^[^\n"”“»’」]{0,12}["”“»’」]/.test(page.text.slice(end, end + 13));
    // A record with no words has no language to differ from.
    const fitsAny = isPortable === true || isPlain === true || language === 'en';
    const senses = [
      likely?.plain,
      `?${language}`,
      fitsAny ? '?' : undefined,
      isQuoted ? '"' : undefined,
    ];
    return senses.some(
      (sense) =>
        sense !== undefined &&
        figure.ways[0]?.keys.some((key) =>
          this.#copies.has(`${figure.written ?? text}|${sense}|${key}`),
        ),
    );
  }

  #addFigure(figure: Found): void {
    const { ways, likely, currency, text, written = text, page, start } = figure;
    if (currency !== undefined) this.#currencies.add(currency);
    const [first, second] = ways;
    if (first === undefined) return;
    const sure = second === undefined ? first : likely;
    for (const key of sure === undefined ? [] : statedBy(sure)) this.#values.add(key);
    if (second === undefined) return;
    for (const sense of ['"', likely?.plain ?? `?${page.languageAt(start)}`])
      for (const key of statedBy(first)) this.#copies.add(`${written}|${sense}|${key}`);
    if (sure === undefined)
      for (const key of ways.flatMap(statedBy)) this.#doubts.set(key, written);
  }

  #addField(key: string, value: number): void {
    const name = key.replace(/[_-]|(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
    const { units, currency } = meaningOf(name);
    if (currency !== undefined) this.#currencies.add(currency);
    const inCents = Math.sign(value) * Math.round(Number(exact(Math.abs(value) * 100)));
    const forms = Number.isInteger(value) ? [exact(value)] : [exact(value), exact(inCents / 100)];
    const isUnnamed = units.length === 0 && currency === undefined && !NOT_A_TIME.test(name);
    for (const form of forms) {
      const percents = units.includes('percent') ? [] : percentsOf(form);
      for (const kind of ['number', ...units, ...(isUnnamed ? ['unnamed'] : [])])
        this.#values.add(`${kind} ${form}`);
      for (const percent of percents) this.#values.add(percent);
    }
  }

  #addCurrency(mark: string): void {
    const sign = currencyOf(mark);
    if (sign !== undefined) this.#currencies.add(sign);
  }
}

/** The unit or the currency in a field's name, as in "return days" and "price eur". */
function meaningOf(name: string): { units: string[]; currency: string | undefined } {
  const words = name.split(' ');
  return {
    units: words.flatMap((word) =>
      ENGLISH_TOO.test(word) ? [] : unitsIn('').sureMeaningsOf(word, 'en'),
    ),
    currency: words.length > 1 ? currencyOf(words.at(-1)?.toUpperCase() ?? '') : undefined,
  };
}
