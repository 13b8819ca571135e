import { endOf, matchesOf, type Match, type Range } from './spot.ts';

/** How far from a value a word still speaks of it. */
const [BEFORE, AFTER] = [48, 24];

/**
 * `words` stand alone. `stems` may be part of a word, as in German or in a script with no spaces.
 * Both are patterns, parted by commas. A class of all letters would take milliseconds to compile.
 */
export function anyOf(words: string, stems: string): string {
  const list = (text: string): string => text.trim().replace(/,\s+/g, '|');
  const letter = '[a-zà-öø-žа-я]';
  return `(?:(?<!${letter})(?:${list(words)})(?!${letter})|${list(stems)})`;
}

export const before = (text: string, { start }: Range): string =>
  text.slice(Math.max(0, start - BEFORE), start);

export const after = (text: string, { end }: Range): string => text.slice(end, end + AFTER);

export const isNear = (label: RegExp, text: string, range: Range): boolean =>
  label.test(before(text, range)) || label.test(after(text, range));

const ID_WORD = anyOf(
  `orders?, skus?, invoices?, tickets?, items?, products?, tracking, serial, ref, reference,
  transactions?, isbn, ean, imei, version, ver, v, build, release, firmware, commit, case, parcel,
  booking, receipt, timestamp, commande, facture, pedido, factura, fatura, ordine, fattura, sipariş`,
  `bestell[a-z]*, auftrags?, rechnungs?, artikel, sendungs?, zamówieni[a-z]*, заказ[а-я]*, 注文, 订单,
  訂單, 单号, 주문, الطلب`,
);
const ANY_ID_WORD = new RegExp(ID_WORD, 'i');
const LAST_ID_WORD = new RegExp(
  `${ID_WORD}(?:[ _-]?(?:numbers?|nummer|no|nr|n[°º]|ids?|code|番号|号|번호))?(?: is| ist| est| es|は|是)?[\\s:#=."'№-]{0,4}$`,
  'i',
);
const ID_FIELD =
  /\b(?:ids?|skus?|isbn|ean|imei|version|ref|reference|timestamp|at|(?:order|invoice|ticket|tracking|serial)(?: (?:number|no))?)$/i;

/** The nearest word decides: "call about order 5550012399" names an order. */
export const followsIdWord = (text: string, range: Range): boolean =>
  LAST_ID_WORD.test(before(text, range));

/** As in "orders 5550012399 and 5550012400". */
export const isAmongIds = (text: string, range: Range): boolean =>
  ANY_ID_WORD.test(before(text, range)) || /(?:[#=/_]|[a-z]-)$/.test(before(text, range));

export const isIdField = (field: string): boolean => ID_FIELD.test(field);

export const isWhole = (text: string, { start, end }: Range): boolean =>
  start === 0 && end === text.length;

export const isDecimal = (text: string): boolean => /^-?\d+\.\d+(?:e[+-]?\d+)?$/.test(text);

export const isAmount = (text: string, range: Range): boolean =>
  /(?:[$€£¥₹₩₽]|\b(?:USD|EUR|GBP|CHF|Rp|Rs)\.?) ?$/.test(before(text, range)) ||
  /^(?:,\d\d\b| ?(?:[€£¥₹₩₽%円元원](?!\d)|(?:USD|EUR|GBP|CHF|euros?|dollars|kr|zł)\b))/i.test(
    after(text, range),
  );

/** Finds a code that has no form but its digits, in a field or a clause that names it. */
export function codesAfter(
  label: string,
  digits: string,
): (text: string, field: string) => Match[] {
  const code = String.raw`(?:${digits})(?![.,/-]?\d|[a-z])`;
  const inClause = new RegExp(
    String.raw`${label}2?[^\d.!\0]{0,32}(?<![a-z])(?!(?<=\b(?:in|since) )20\d\d\b)(${code})`,
    'gi',
  );
  const [isCode, names] = [
    new RegExp(`^${code}$`),
    new RegExp(`${label}2?(?: code| number)?$`, 'i'),
  ];
  return (text, field) => {
    if (isCode.test(text))
      return names.test(field) ? [{ start: 0, end: text.length, isSure: false }] : [];
    return matchesOf(inClause, text)
      .map((match) => endOf(match, match[1] ?? '', false))
      .filter((match) => !followsIdWord(text, match) && !isAmount(text, match));
  };
}

/** `homePhone` and `home_phone` are both "home Phone". */
export const wordsOf = (field: string): string =>
  field.slice(-BEFORE).replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ');
