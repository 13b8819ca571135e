import type { Found } from './figures.ts';
import type { Label } from './labels.ts';
import { exact, shifted } from './numerals.ts';
import { weekdayBeside } from './weekdays.ts';

/** Stands for money whose currency is not told apart. */
const ANY = '¤';
const CENTS = /^ ?(?:¢|(?:cents?|pence|centavos|centimes|c[eé]ntimos|centesimi)(?!\p{L}))/iu;
const MONEY_BEFORE = /(?<!\p{L})(?:Rp|Rs|RM|kr)\.? ?-?$/u;
const MONEY_AFTER =
  /^ ?(?:[元块塊]|บาท|(?:bucks|quid|pesos?|rupees?|rupiah|francs?|franken|kr|kron[aeo]r?|zł\p{L}*|kč|ft(?<=Ft)|tl|lira|lei|reais|dirhams?|riyals?|baht|đồng|руб\p{L}*|грн|रुपये|ريال|درهم)(?![\p{L}\p{M}]))/u;
const MEASURE =
  /^[ -]?(?:[kmgt]b|[kmc]?[gml]|lbs?|oz|ft|pcs|[xvwh×"]|°[cf]?|st|nd|rd|th|in stock|of them|new|old)(?!\p{L})/iu;
const NOUN = /^[ -]?(?:[\p{sc=Han}\p{sc=Kana}개명번호]|[\p{Lu}\p{Ll}]{4}|\p{Lu}\p{Ll}{2} \p{Lu})/u;
const NOT_COUNTED =
  /^[ -](?:(?:\w+ )?(?:pound|dollar|euro|peso)s?|each|upfront|unless|using|chacun|plus|with\w*|when|from|after|before|until|over|into|that|which|will|because|instead|today|back|more|less|extra|total|(?:in|ex)[ck]l\w*|\w+ly|\w+(?:ed|ing|able)(?! \w{5})|pour|avec|para)\b/i;
const ENDING =
  /(?:\bend(?:s|ing|et)? (?:in|with|auf)|\bdigits(?: are)?:?|\btermin\p{L}+ (?:en|em|par)|[*•x.]{3}|尾号|末尾)[ -]?$/iu;
/** With a colon, an amount may follow these. */
const NAMES_AN_ID = /(?:\b(?:order|invoice|ticket|flight|unit|case|account)|stra(?:ß|ss)e) $/i;
const HOUR = /\b(?:at|until|till|from|between) (?:\d\d?(?: ?[ap]m)?(?: to | and |[-–]))?$/i;

export function wordsAround({ page, start, end }: Found): { before: string; after: string } {
  return {
    before: page.text.slice(Math.max(0, start - 40), start),
    // What follows a range follows both of its ends.
    after: page.text.slice(end, end + 40).replace(/^(?:[-–]| to )\d[\d.,]{0,9}(?<=\d)/, ''),
  };
}

/** What a figure's own sign or word makes it, as a label would. */
export function ownLabel(figure: Found): Label | undefined {
  const { before, after } = wordsAround(figure);
  const { currency } = figure;
  // In "order 4821 USD 20", the currency is the next figure's.
  const isLent = /^ (?:\p{Sc}|[A-Z]{3}) \d[\d.,]*(?![\d.,]| ?(?:\p{Sc}|[A-Z]{3}))/u.test(after);
  if (currency !== undefined && !isLent) return { kind: 'money', units: [], currency };
  if (CENTS.test(after)) return { kind: 'money', units: [], power: -2 };
  if (MONEY_BEFORE.test(before) || MONEY_AFTER.test(after)) return { kind: 'money', units: [] };
  const isOther =
    MEASURE.test(after) ||
    (NOUN.test(after) && !NOT_COUNTED.test(after)) ||
    ENDING.test(before) ||
    (NAMES_AN_ID.test(before) && /^\d+$/.test(figure.text)) ||
    // A year, a phone number, the number of a list's item, or digits that a page sets against a price.
    (/^(?:19|20)\d\d$/.test(figure.text) && /(?:\bin|\bsince|©) $/i.test(before)) ||
    /\+\d[\d ()-]{0,16}$|\p{Sc}[\d,.]+ · $/u.test(before) ||
    (/(?:^|\n) *$/.test(before) && /^[.)] \S/.test(after));
  return isOther ? { kind: 'other', units: [] } : undefined;
}

/** What a record's number vouches for, beside itself. */
export function kindsOf(value: string, { kind, units, currency, power = 0 }: Label): string[] {
  const scaled = shifted(value, power);
  const money = [`${currency ?? 'money'} ${scaled}`, `${ANY} ${scaled}`, `number ${scaled}`];
  // A rate may be kept as 15 or as 0.15.
  const percents = units.includes('percent') ? [] : [value, shifted(value, 2)];
  const rates = percents.map((each) => `percent ${each}`);
  const byKind = {
    money,
    percent: rates,
    'day of month': [`nth ${value}`],
    other: [],
    unknown: [...money, ...rates, `nth ${value}`, `cents ${value}`],
  };
  return [...units.map((unit) => `${unit} ${value}`), ...byKind[kind ?? 'unknown']];
}

const CONVERSIONS = [
  ['year', 'month', 12],
  ['week', 'day', 7],
  ['hour', 'minute', 60],
] as const;

/** Other ways to say what a record's key says: 12 months as 1 year, and 17:00 as "until 5". */
export function equalsOf(key: string): string[] {
  const [kind, value = ''] = key.split(' ');
  if (kind === 'time' && value.endsWith(':00')) return [`oclock ${parseInt(value) % 12 || 12}`];
  return CONVERSIONS.flatMap(([large, small, ratio]) => {
    if (kind === large) return `${small} ${exact(Number(value) * ratio)}`;
    return kind === small ? `${large} ${exact(Number(value) / ratio)}` : [];
  });
}

/** A reply's figure, with the keys of its own kind: a bare 30 may be any 30, but $30 must be money. */
export function asClaimed(figure: Found): Found {
  const { before, after } = wordsAround(figure);
  const own = ownLabel(figure);
  const weekday = figure.ways.length === 1 ? weekdayBeside(figure) : undefined;
  const keysOf = (key: string): string[] => {
    if (weekday !== undefined) return [`${key} ${weekday.day}`];
    const [kind, value = ''] = key.split(' ');
    if (kind !== 'number') return [key];
    if (own?.currency !== undefined) return [`${own.currency} ${value}`, `money ${value}`];
    if (own?.power !== undefined) return [`${ANY} ${shifted(value, -2)}`, `cents ${value}`];
    if (own?.kind === 'money') return [`${ANY} ${value}`];
    if (ENDING.test(before)) return [key, `ending ${figure.text}`];
    const isDay = /^(?:st|nd|rd|th)\b(?! (?!of (?:each|every|th|next)|and|or|at|to|if)\w)/.test(
      after,
    );
    if (isDay && /\b(?:on|by|until|before|after|since|from|day,?) the $/i.test(before))
      return [`nth ${value}`];
    return own === undefined && HOUR.test(before) ? [key, `oclock ${value}`] : [key];
  };
  const [likely, ...ways] = [figure.likely, ...figure.ways].map(
    (way) => way && { ...way, keys: way.keys.flatMap(keysOf) },
  );
  const text = weekday === undefined ? figure.text : `${weekday.name}, ${figure.text}`;
  return { ...figure, text, likely, ways: ways.filter((way) => way !== undefined) };
}
