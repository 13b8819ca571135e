import { once } from '@interlock/base/values';
import { vocabulary } from './vocabulary.ts';

/** Between them, these take every plural form of every language. */
const COUNTS = [1, 2, 3, 5, 11, 21, 1.5];
const TIME_UNITS = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'] as const;
export type Unit = (typeof TIME_UNITS)[number] | 'percent';

/** The words after the digits, if digits come first or after a word such as "in". */
function wordsAfterDigits(parts: readonly { type: string; value: string }[]): string {
  const last = parts.findLastIndex(({ type }) => type === 'integer' || type === 'fraction');
  return last < 0
    ? ''
    : parts
        .slice(last + 1)
        .map(({ value }) => value)
        .join('');
}

/** Usual words that `Intl` does not write. */
const MORE_UNITS: Readonly<Record<string, (readonly [string, Unit])[]>> = {
  en: [
    ['sec', 'second'],
    ['secs', 'second'],
    ['min', 'minute'],
    ['mins', 'minute'],
    ['hr', 'hour'],
    ['hrs', 'hour'],
    ['wks', 'week'],
    ['mos', 'month'],
    ['yr', 'year'],
    ['yrs', 'year'],
    ['pct', 'percent'],
  ],
  de: ['Werktag', 'Werktage', 'Werktagen', 'Arbeitstage', 'Arbeitstagen'].map((word) => [
    word,
    'day',
  ]),
  ja: [
    ['営業日', 'day'],
    ['ヶ月', 'month'],
    ['カ月', 'month'],
  ],
  zh: [
    ['个工作日', 'day'],
    ['個工作日', 'day'],
  ],
};

export const unitsIn = vocabulary<Unit>((locale) => {
  const relative = new Intl.RelativeTimeFormat(locale);
  const named = [...TIME_UNITS, 'percent' as const].flatMap((unit) => {
    const format = new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' });
    return COUNTS.flatMap((count) => [
      [wordsAfterDigits(format.formatToParts(count)), unit] as const,
      // "In 30 Tagen" has an ending that "30 Tage" has not.
      [
        unit === 'percent' ? '' : wordsAfterDigits(relative.formatToParts(count, unit)),
        unit,
      ] as const,
    ]);
  });
  return [...named, ...(MORE_UNITS[locale] ?? [])];
});

const MORE_SCALES: Readonly<Record<string, (readonly [string, number])[]>> = {
  en: [
    ['hundred', 2],
    ['lakh', 5],
    ['lakhs', 5],
    ['lac', 5],
    ['lacs', 5],
    ['mil', 6],
    ['mio', 6],
    ['mln', 6],
    ['mn', 6],
    ['mm', 6],
    ['millions', 6],
    ['crore', 7],
    ['crores', 7],
    ['mrd', 9],
    ['bln', 9],
  ],
  de: [
    ['tsd', 3],
    ['mill', 6],
    ['mia', 9],
  ],
  fr: [['mds', 9]],
};

/** The power of ten that a word such as "Mio." stands for. */
export const scalesIn = vocabulary<number>((locale) => {
  const named = (['long', 'short'] as const).flatMap((compactDisplay) => {
    const format = new Intl.NumberFormat(`${locale}-u-nu-latn`, {
      notation: 'compact',
      compactDisplay,
    });
    return Array.from({ length: 10 }, (_, i) => 10 ** (i + 3)).flatMap((size) =>
      [1, 2, 4, 5, 1.5].map((count) => {
        const parts = format.formatToParts(count * size);
        const digits = parts
          .flatMap(({ type, value }) => (type === 'integer' ? value : []))
          .join('');
        return [wordsAfterDigits(parts), Math.log10(size) - digits.length + 1] as const;
      }),
    );
  });
  return [...named, ...(MORE_SCALES[locale] ?? [])];
});

/** Currency codes that are everyday words too. */
const WORDS = new Set('ALL TOP TRY CUP PEN MAD SOS GEL BOB MOP BAM AMD'.split(' '));
const codes = once(() => new Set(Intl.supportedValuesOf('currency')));
const signByCode = new Map<string, string>();

/** One name for a currency's code and its sign: `$` for USD. Currencies that share a sign share it. */
export function currencyOf(mark: string): string | undefined {
  if (/^\p{Sc}$/u.test(mark)) return mark === '¢' ? undefined : mark;
  if (!codes().has(mark) || WORDS.has(mark)) return undefined;
  const sign =
    signByCode.get(mark) ??
    /\p{Sc}/u.exec(
      (0).toLocaleString('en', {
        style: 'currency',
        currency: mark,
        currencyDisplay: 'narrowSymbol',
      }),
    )?.[0] ??
    mark;
  signByCode.set(mark, sign);
  return sign;
}
