import { currencyOf, unitsIn } from './units.ts';

/** What a field's name, a table's header or the words before a number say that it is. */
export interface Label {
  /** None where they do not say. Such a number may be money or a percent. */
  readonly kind?: 'money' | 'percent' | 'day of month' | 'other' | undefined;
  readonly units: readonly string[];
  readonly currency?: string | undefined;
  /** The power of ten that it is counted in: -2 for cents. */
  readonly power?: number | undefined;
}

const oneOf = (words: string): RegExp =>
  new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`, 'u');

const MONEY = oneOf(`(?:price|cost|(?:sub)?total|amount|balance|payment)s? preis betrag prix montant
  precio importe preço prezzo`);
const PRICED =
  /\b(?:price|pricing|cost|fee|rate|charge|paid|spen[dt]|revenue|rent|refund for)s?\b/i;
const PERCENT = oneOf('percentage ratio fraction probability confidence score');
const NOT_MONEY = oneOf(`# id ids number num no nr code zip zipcode postcode ext sku pin four last4
  digits ending tracking status version rank rating stars age quantity qty count stock seconds minutes
  hours days weeks months years duration timestamp temperature anzahl menge plz cantidad quantité
  quantidade 数量`);
/** Beside a word such as "price", these name what is paid for. */
const THING =
  oneOf(`phone tel mobile fax address street suite apt apartment room floor box gate page
  step section model inventory items units pieces seats users guests nights attempts reviews views
  points size weight gewicht length width height depth capacity [kmgt]b [km]?g lbs? oz [kcm]m ml miles inches`);
const OPENS_A_COUNT = oneOf('num number count qty quantity minutes hours days weeks months years');
/** Units of other languages that name something else in English. */
const ENGLISH_TOO = /^(?:timer?|time?s)$/;

const POWERS: readonly (readonly [RegExp, number])[] = [
  [
    /(?<!per )\b(?:cents|pence|pennies|centavos|centimes|minor units?)\b|(?:amount|price) minor/,
    -2,
  ],
  [/\b(?:millions|millionen|millones|mio)\b|百万[円元]/, 6],
  [/\b(?:thousands|tausend|tsd|milliers|miles de|000s)\b|千[円元]/, 3],
  [/\b(?:billions|milliarden|milliards|mrd)\b/, 9],
  [/(?<!\d)万[円元]/, 4],
];

/** The last word says most: `item_price` is money, and `price_id` is not. `parent` names what holds it. */
export function labelOf(name: string, parent = ''): Label {
  const text = name.replace(/[_-]|(?<=\p{Ll})(?=\p{Lu})/gu, ' ').toLowerCase();
  // The "month" of "fee per month", and the "years" of "price for 2 years", are not what is counted.
  const subject = text.replace(
    /(?:\b(?:per|to(?= date)|this|last(?! ?(?:four|4))|next|\d+) |\/ ?)\p{L}+/gu,
    '',
  );
  const wordsOf = (part: string): string[] => part.match(/last4|[\p{L}\p{M}]+|[#%\p{Sc}]/gu) ?? [];
  const unitsOf = (word: string): string[] =>
    word === '%'
      ? ['percent']
      : ENGLISH_TOO.test(word)
        ? []
        : unitsIn('').sureMeaningsOf(word, 'en');
  const words = wordsOf(subject);
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const units = wordsOf(text.replace(/\d+ \p{L}+/gu, '')).flatMap(unitsOf);
  const currency =
    words.length > 1 || last.length === 1 ? currencyOf(last.toUpperCase()) : undefined;
  const power = POWERS.find(([pattern]) => pattern.test(text))?.[1];

  const kindOf = (): Label['kind'] => {
    if (units.includes('percent') || PERCENT.test(last)) return 'percent';
    if (currency !== undefined || power === -2) return 'money';
    if (MONEY.test(last)) return /discount|coupon|tax/.test(text) ? undefined : 'money';
    if (NOT_MONEY.test(last) || OPENS_A_COUNT.test(first)) return 'other';
    if (PRICED.test(`${parent.replaceAll('_', ' ')} ${text}`) || text.endsWith('to date'))
      return undefined;
    if (last === 'day' || last === 'date') return 'day of month';
    const isTime = last !== 'min' && unitsOf(last).length > 0 && !/total|amount/.test(text);
    return isTime || THING.test(last) ? 'other' : undefined;
  };
  return { kind: kindOf(), units, currency, power };
}

const MAX_NAME_LENGTH = 80;

/** For each place in a text's tables: its column's header, its row's, and a caption that gives a scale. */
export function headersIn(text: string): (readonly string[] | undefined)[] {
  if (!text.includes('|')) return [];
  const headers = new Array<readonly string[] | undefined>(text.length);
  let [at, caption, columns] = [0, '', [] as string[]];
  for (const line of text.split('\n')) {
    const cells = line.split(/(?<!\\)\|/);
    const names = cells.map((cell) => cell.slice(0, MAX_NAME_LENGTH));
    const isRow = line.startsWith('|');
    if (!isRow && line !== '')
      caption = /(?:\b(?:in|en) |[(:])[^()]{1,40}\)?$/i.exec(line.slice(-60))?.[0] ?? '';
    if (!isRow || columns.length === 0) columns = isRow ? names : [];
    for (const [i, cell] of cells.entries()) {
      const [column = '', row = ''] = [columns === names ? '' : columns[i], i > 1 ? names[1] : ''];
      if (isRow) headers.fill([column, row, caption], at, at + cell.length);
      at += cell.length + 1;
    }
  }
  return headers;
}
