import { GROUP_SPACE } from './characters.ts';
import { OTHER } from './language.ts';

const DECIMALS = '(?:[.,٫]\\d+)';
/** Digits with their separators, in each way that some country groups them. */
export const NUMERAL = [
  `\\d{1,3}(?:[${GROUP_SPACE}']\\d{2,3}){0,5}[${GROUP_SPACE}']\\d{3}(?!\\d)${DECIMALS}?`,
  // More digits after a plain space make it a phone number or a list.
  `[1-9]\\d{0,2}(?: \\d{3}){1,6}(?!\\d)(?:${DECIMALS}|(?! \\d))`,
  '[1-9]\\d{0,2}(?:,\\d{2,3}){0,5},\\d{3}(?!\\d)(?:\\.\\d+)?',
  '[1-9]\\d{0,2}(?:\\.\\d{3}){1,6}(?!\\d)(?:,\\d+)?',
  '(?<!\\d,)\\d+,\\d+(?![.,]?\\d)',
  '\\d+(?:[.٫]\\d+)?',
  '(?<=^|[ (\\p{Sc}-])\\.\\d+',
].join('|');

/** It stays a string, since a long id would lose digits as a number. */
export function canonical(numeral: string): string {
  const [whole = '', fraction = ''] = numeral.split('.');
  const kept = fraction.slice(0, Array.from(fraction).findLastIndex((digit) => digit !== '0') + 1);
  return (whole.replace(/^0+/, '') || '0') + (kept === '' ? '' : `.${kept}`);
}

/** Without the noise of binary arithmetic, and without an exponent. */
export function exact(value: number): string {
  const text = String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  const [digits = '', exponent] = text.split('e');
  return exponent === undefined ? text : shifted(digits, Number(exponent));
}

/** A decimal times a power of ten, exactly. */
export function shifted(decimal: string, power: number): string {
  if (decimal.startsWith('-')) return `-${shifted(decimal.slice(1), power)}`;
  const [whole = '', fraction = ''] = decimal.split('.');
  const zeros = '0'.repeat(Math.abs(power));
  const digits = zeros + whole + fraction + zeros;
  const point = zeros.length + whole.length + power;
  return canonical(`${digits.slice(0, point)}.${digits.slice(point)}`);
}

/** A third decimal would read as a thousand, so a fourth goes after it. */
export const plainly = (decimal: string): string =>
  /^-?[1-9]\d{0,2}\.\d{3}$/.test(decimal) ? `${decimal}0` : decimal;

export interface Surroundings {
  readonly language: () => string;
  readonly before: string;
  readonly after: string;
  readonly currency: { readonly sign: string; readonly comesFirst: boolean } | undefined;
}

export interface Values {
  /** As English reads it, and then as others do. */
  readonly all: readonly string[];
  readonly likely?: string | undefined;
  readonly isPlain?: boolean;
}

/** What a numeral may be worth. One separator before three digits leaves two ways. */
export function valuesOf(numeral: string, around: Surroundings): Values {
  const [, whole = '', mark, rest = ''] = /^([1-9]\d{0,2})([., ])(\d{3})$/.exec(numeral) ?? [];
  if (mark === undefined) return { all: [withPoint(numeral)] };
  const [grouped, decimal] = [whole + rest, canonical(`${whole}.${rest}`)];
  const language = around.language();
  const { currency } = around;

  // English groups with commas, so its "2 500 ml bottles" may well be two bottles.
  if (mark === ' ') return { all: language === 'en' && !currency ? [grouped, rest] : [grouped] };

  // A dash stands for the cents in "1.500,-", and rupiah and dong have none.
  const isWhole =
    /(?:\bRp\.?|IDR|VND|₫) ?$/.test(around.before) ||
    /^ ?(?:₫|đ|VND|IDR|rupiah)/.test(around.after);
  if (/^[.,][-–—](?!\d)/.test(around.after) || (isWhole && mark === '.')) return { all: [grouped] };

  const style = styleOf(language, around);
  if (mark === ',') {
    if (style === 'point') return { all: [grouped, decimal], likely: grouped, isPlain: true };
    return { all: [grouped, decimal], likely: style === undefined ? undefined : decimal };
  }
  const isRound = rest.endsWith('0');
  const isEuroAfter = currency?.sign === '€' && !currency.comesFirst;
  if (
    (style === 'comma' && currency?.sign !== 'CHF') ||
    (isEuroAfter && (isRound || language === 'es'))
  )
    return { all: [decimal, grouped], likely: grouped };
  // Nobody who means one and a half writes 1.500, and many write English with their own separators.
  const isDecimal = style === 'point' && language !== '' && !isRound && currency?.sign !== '€';
  return { all: [decimal, grouped], likely: isDecimal ? decimal : undefined, isPlain: isDecimal };
}

/** The last separator is the decimal one, unless it comes more than once. */
function withPoint(numeral: string): string {
  const at = Math.max(...['.', ',', '٫'].map((mark) => numeral.lastIndexOf(mark)));
  const hasDecimals = at >= 0 && numeral.indexOf(numeral.charAt(at)) === at;
  const digits = (part: string): string => part.replace(/\D/g, '');
  return canonical(
    hasDecimals ? `${digits(numeral.slice(0, at))}.${digits(numeral.slice(at))}` : digits(numeral),
  );
}

/** 1,234.5; 1.234,5; or 1 234,5, where a point says nothing. */
type Style = 'point' | 'comma' | 'comma and space';

/** Countries that share these languages do not share their separators. */
const UNSETTLED = new Set([OTHER, 'es', 'ar']);
const DECIMAL_COMMA = /(?<![\d,])\d[\d.]{0,15},\d\d?(?![\d,])/;
const styleByLanguage = new Map<string, Style>();

function styleOf(language: string, { before, after, currency }: Surroundings): Style | undefined {
  if (UNSETTLED.has(language)) return undefined;
  if (language === '' && currency?.comesFirst !== true) return undefined;
  const locale = language || 'en';
  const style = styleByLanguage.get(locale) ?? styleIn(locale);
  styleByLanguage.set(locale, style);
  return style === 'point' && DECIMAL_COMMA.test(`${before} ${after}`) ? undefined : style;
}

function styleIn(locale: string): Style {
  const sample = (12_345.6).toLocaleString(locale, { numberingSystem: 'latn' });
  if (sample.endsWith('.6')) return 'point';
  return sample.includes('.') ? 'comma' : 'comma and space';
}
