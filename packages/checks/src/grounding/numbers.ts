import { currencyAround, scaleAt, sharedScale, signAround, unitAt } from './affixes.ts';
import { exact, NUMERAL, plainly, shifted, valuesOf, type Values } from './numerals.ts';
import { unitsIn } from './units.ts';
import { distinct, type Figure, type Match, type Page, type Reader, type Way } from './way.ts';

const POWER = '\\^(?:\\((?<exponent>[-+]?\\d{1,2})\\)|(?<bare>[-+]?\\d{1,2})(?!\\d))';

/** The figure of a match whose digits are worth these values, with its scale, sign and unit. */
export function amount(match: Match, page: Page, values: Values): Figure {
  const { start, before, whole } = match;
  // Most numbers have no word after them, and need no language.
  const language = /\p{L}/u.test(match.after) ? page.languageAt(start) : 'en';
  const hasCurrencyFirst = currencyAround(before, '') !== undefined;
  const scale = scaleAt(match.after, language, hasCurrencyFirst);
  const perMille = /^ ?‰/.exec(match.after)?.[0];
  const powers = scale?.powers ??
    sharedScale(values.all[0] ?? '', match.after, language, hasCurrencyFirst) ?? [
      perMille === undefined ? 0 : -1,
    ];
  const end = match.end + (scale?.words ?? perMille ?? '').length;
  const after = match.after.slice(end - match.end);

  const isPercentFirst = /(?:(?<![\d\n] ?)% ?|^% ?|百分之|yüzde )-?$/i.test(before);
  const { words = '', unit } =
    isPercentFirst || perMille !== undefined
      ? { unit: 'percent' }
      : (unitAt(after, language) ?? {});
  const currency = currencyAround(before, after.replace(/^\.(?= )/, ''))?.sign;
  // Accounts may put the minus last.
  const sign =
    /[.,]\d\d$/.test(whole) && /^-(?:$|\s)/.test(after) ? '-' : signAround(before, after);
  const isForeignUnit =
    unit !== undefined && unitsIn('en').opening(/[ -]?\S+$/.exec(words)?.[0] ?? '') === undefined;

  const wayOf = (size: string): Way => {
    const value = sign === '-' && size !== '0' ? `-${size}` : size;
    const signed = sign === 'either' ? [value, `-${value}`] : [value];
    const plain = plainly(value) + (unit === 'percent' ? '%' : '');
    if (unit === 'percent') {
      const implies = [`number ${value}`, `number ${shifted(value, -2)}`];
      return { keys: signed.map((each) => `percent ${each}`), implies, plain };
    }
    // Five of something else must not vouch for "5 minutes".
    if (unit !== undefined && currency === undefined) {
      const kinds = isForeignUnit ? [unit, 'unnamed'] : [unit];
      const keys = kinds.flatMap((kind) => signed.map((each) => `${kind} ${each}`));
      return { keys, implies: [`number ${value}`], plain };
    }
    const implies = currency === undefined && language !== 'en' ? [`unnamed ${value}`] : [];
    return { keys: signed.map((each) => `number ${each}`), implies, plain };
  };

  const [power, ...otherPowers] = powers;
  const likely = values.all.length === 1 ? values.all[0] : values.likely;
  return {
    start,
    end,
    tail: words,
    written: page.text.slice(start, end),
    ways: distinct(values.all.flatMap((size) => powers.map((each) => wayOf(shifted(size, each))))),
    likely:
      likely === undefined || otherPowers.length > 0
        ? undefined
        : wayOf(shifted(likely, power ?? 0)),
    isPlain: values.isPlain ?? false,
    currency,
  };
}

function numeralOf({ before, after, start }: Match, page: Page, numeral: string): Values {
  const language = (): string => page.languageAt(start);
  return valuesOf(numeral, { language, before, after, currency: currencyAround(before, after) });
}

function scientific(match: Match, page: Page): Figure {
  const { numeral = '', exponent, bare, letter } = match.groups;
  const power = Number(exponent ?? bare ?? letter);
  return amount(match, page, { all: [shifted(numeral.replace(',', '.'), power)] });
}

/** Raised digits are the cents of a price, a power, or a footnote's mark. */
function raised(match: Match, page: Page): Figure {
  const { numeral = '', exponent, bare } = match.groups;
  const values = numeralOf(match, page, numeral);
  const top = exponent ?? bare ?? '';
  const isPrice = /\p{Sc} ?$/u.test(match.before) || currencyAround('', match.after) !== undefined;
  if (isPrice && /^\d\d$/.test(top) && !/[.,]\d\d?$/.test(numeral))
    return amount(match, page, { all: [shifted(numeral.replace(/\D/g, '') + top, -2)] });

  const [base = '', ...others] = values.all;
  if (isPrice || others.length > 0) return amount(match, page, values);
  const power = exact(Number(base) ** Number(top));
  if (bare !== undefined || top.startsWith('-')) return amount(match, page, { all: [power] });
  const isOftenRaised = base === '2' || base === '10';
  return amount(match, page, { all: [base, power], likely: isOftenRaised ? undefined : base });
}

function number(match: Match, page: Page): Figure {
  const { numeral = '' } = match.groups;
  if (match.whole !== numeral) return raised(match, page);
  return amount(match, page, numeralOf(match, page, numeral));
}

function fraction(match: Match, page: Page): Figure | undefined {
  const { units = '0', top, bottom } = match.groups;
  if (Number(bottom) === 0) return undefined;
  return amount(match, page, { all: [exact(Number(units) + Number(top) / Number(bottom))] });
}

const pattern = (source: string): RegExp => new RegExp(`(?<!\\d)(?:${source})`, 'gu');

export const FRACTION_READERS: readonly Reader[] = [
  {
    pattern: pattern('(?:(?<units>\\d{1,9}) {1,2})?(?<top>\\d{1,3})⁄(?<bottom>\\d{1,3})'),
    read: fraction,
  },
  {
    pattern: pattern(
      '(?<![.,/])(?<units>\\d{1,3})[ -](?<top>[1357])/(?<bottom>[2348]|16)(?![\\d/])',
    ),
    read: fraction,
  },
  { pattern: pattern('(?<bottom>\\d{1,3})分[之の](?<top>\\d{1,3})(?!\\d)'), read: fraction },
  {
    pattern: pattern('(?<![\\w.,])(?<numeral>\\d[.,]\\d{1,20})[eE](?<letter>[-+]?\\d{1,2})(?!\\w)'),
    read: scientific,
  },
];

export const NUMBER_READERS: readonly Reader[] = [
  {
    pattern: pattern(`(?<numeral>\\d{1,9}(?:[.,]\\d{1,20})?) ?[×x*] ?10${POWER}`),
    read: scientific,
  },
  {
    // 2€50, as French shops write it.
    pattern: pattern('(?<![.,])\\d{1,9}€\\d\\d(?![\\d€])'),
    read: (match, page) => ({
      ...amount(match, page, { all: [shifted(match.whole.replace('€', ''), -2)] }),
      currency: '€',
    }),
  },
  {
    pattern: pattern(`(?<numeral>${NUMERAL})(?:\\.?(?=\\^)${POWER})?`),
    read: number,
  },
];
