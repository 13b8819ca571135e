import type { Leaf } from '../texts.ts';
import type { Found } from './figures.ts';
import { equalsOf, kindsOf, ownLabel, wordsAround } from './kinds.ts';
import { headersIn, labelOf, type Label } from './labels.ts';
import { exact } from './numerals.ts';
import { currencyOf } from './units.ts';
import type { Way } from './way.ts';
import { daysOf, weekdayBeside } from './weekdays.ts';

/** A field with such a name holds no length of time. */
const NOT_A_TIME = /(?<![a-z])(?:quantity|qty|count|stock|price|cost|fee|weight|rate|id|number)\b/;
/** Such a field is named by the object that holds it. */
const PART = /^(?:value|min|max|from|to)$/;
/** Three decimals could be a thousand, so such a string is read as any other text. */
const MACHINE_NUMERAL = /^-?(?![1-9]\d{0,2}\.\d{3}$)\d{1,12}(?:\.\d+)?$/;

/** A sign in words, or a unit that the field leaves unnamed, is a reply's allowance and no record's claim. */
const statedBy = ({ keys, implies = [] }: Way): string[] => [...keys.slice(0, 1), ...implies];

type Headers = readonly string[];

/** What a task's records vouch for. */
export class Records {
  readonly #values = new Set<string>();
  readonly #currencies = new Set<string>();
  /** The figures that have two readings, by how they are written and understood. */
  readonly #copies = new Set<string>();
  /** For each value that a figure may or may not have, that figure. */
  readonly #doubts = new Map<string, string>();

  readonly #labels = new Map<string, Label>();

  constructor(leaves: readonly Leaf[], read: (text: string) => Found[]) {
    const seen = new Set<string>();
    const addText = (text: string, name: string): void => {
      if (seen.has(`${name}|${text}`)) return;
      seen.add(`${name}|${text}`);
      const figures = read(text);
      const headers = headersIn(figures[0]?.page.text ?? '');
      for (const figure of figures) this.#addFigure(figure, name, headers[figure.start]);
    };
    for (const { path, key, value } of leaves) {
      const parent = /([^.]*)\.[^.]*$/.exec(path.slice(-80))?.[1]?.toLowerCase() ?? '';
      const name = PART.test(key) && this.#label(parent).kind === 'other' ? parent : key;
      // Records are often keyed by their ids.
      if (/\d{3}/.test(key)) addText(key, 'id');
      if (typeof value === 'string' || typeof value === 'number')
        this.#addEndings(`${key} ${value}`);
      else this.#addEndings(key);
      // How many tools were called, or passages found, is no fact about anything.
      if (Array.isArray(value) && path !== '') this.#values.add(`number ${value.length}`);
      else if (typeof value === 'number') this.#addField(name, parent, value);
      else if (typeof value !== 'string') continue;
      else if (MACHINE_NUMERAL.test(value)) this.#addField(name, parent, Number(value));
      else if (/^\(\p{Sc}?[\d.,]+\)$/u.test(value)) addText(`-${value.slice(1, -1)}`, name);
      else {
        addText(value, name);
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

  #label(name: string, parent = ''): Label {
    const label = this.#labels.get(`${parent}|${name}`) ?? labelOf(name, parent);
    this.#labels.set(`${parent}|${name}`, label);
    return label;
  }

  /** The nearest words that say what a number is decide: its own, those before it, its table's, its field's. */
  #labelFor(figure: Found, field: string, [column = '', row = '', caption = '']: Headers): Label {
    const own = ownLabel(figure);
    const clause =
      wordsAround(figure)
        .before.split(/[.,;|]\s|[\n{,]/)
        .at(-1) ?? '';
    // Without a colon, only one word names it, and gives no unit: "day 3" is not 3 days.
    const word = /([\p{L}#]+)\.? ?$/u.exec(clause.replace(/ is $/, ''))?.[1] ?? '';
    const near = /[:=] ?"?$/.test(clause)
      ? this.#label(clause)
      : { kind: this.#label(word).kind, units: [] };
    const named: Label[] = [
      near,
      this.#label(column, row),
      this.#label(row, column),
      this.#label(field),
    ];
    const label = own ?? named.find(({ kind }) => kind !== undefined) ?? { units: [] };
    const isScaled = /\p{L}/u.test(figure.text);
    const power = [label, ...named, this.#label(caption)].find((each) => each.power)?.power;
    // "$19.99" is in dollars, whatever its field is called.
    return { ...label, power: isScaled || (own?.currency && power === -2) ? 0 : power };
  }

  #addFigure(figure: Found, field: string, headers: Headers = []): void {
    const { ways, likely, currency, text, written = text, page, start } = figure;
    if (currency !== undefined) this.#currencies.add(currency);
    const [first, second] = ways;
    if (first === undefined) return;
    const stated = (way: Way): string[] => {
      const [key = ''] = way.keys;
      const value = figure.written === undefined ? undefined : /^number (.*)/.exec(key)?.[1];
      if (value === undefined)
        return [...statedBy(way), ...daysOf(key, weekdayBeside(figure)?.day)];
      const nth = /^(?:st|nd|rd|th)\b/.test(wordsAround(figure).after) ? [`nth ${value}`] : [];
      return [...statedBy(way), ...nth, ...kindsOf(value, this.#labelFor(figure, field, headers))];
    };
    const sure = second === undefined ? first : likely;
    if (sure !== undefined) this.#add(stated(sure), `${text} ${field} ${headers.join()}`);
    if (second === undefined) return;
    for (const sense of ['"', likely?.plain ?? `?${page.languageAt(start)}`])
      for (const key of stated(first)) this.#copies.add(`${written}|${sense}|${key}`);
    if (sure === undefined) for (const key of ways.flatMap(stated)) this.#doubts.set(key, written);
  }

  #addField(name: string, parent: string, value: number): void {
    const label = this.#label(name, parent);
    if (label.currency !== undefined) this.#currencies.add(label.currency);
    const inCents = Math.sign(value) * Math.round(Number(exact(Math.abs(value) * 100)));
    const forms = Number.isInteger(value) ? [exact(value)] : [exact(value), exact(inCents / 100)];
    const words = name.replace(/[_-]|(?<=\p{Ll})(?=\p{Lu})/gu, ' ').toLowerCase();
    const isUnnamed = label.units.length === 0 && !label.currency && !NOT_A_TIME.test(words);
    for (const form of forms)
      this.#add(
        [`number ${form}`, ...(isUnnamed ? [`unnamed ${form}`] : []), ...kindsOf(form, label)],
        name,
      );
  }

  #add(keys: readonly string[], words: string): void {
    // Seven business days are not a week.
    const equals = /business|work|werk|arbeit|営業|工作/i.test(words) ? [] : keys.flatMap(equalsOf);
    for (const key of [...keys, ...equals]) this.#values.add(key);
  }

  /** A card or an account is named by its last digits. */
  #addEndings(text: string): void {
    for (const [digits] of text.matchAll(/\d{5,}/g))
      for (const length of [3, 4, 5, 6]) this.#values.add(`ending ${digits.slice(-length)}`);
  }

  #addCurrency(mark: string): void {
    const sign = currencyOf(mark);
    if (sign !== undefined) this.#currencies.add(sign);
  }
}
