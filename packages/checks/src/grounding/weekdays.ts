import type { Found } from './figures.ts';
import { vocabulary } from './vocabulary.ts';

const DAYS = [0, 1, 2, 3, 4, 5, 6];

/** 4 January 2026 is a Sunday, which `Date` numbers 0. */
const weekdaysIn = vocabulary<number>((locale) =>
  (['long', 'short'] as const).flatMap((weekday) => {
    const format = new Intl.DateTimeFormat(locale, { weekday, timeZone: 'UTC' });
    return DAYS.map((day) => [format.format(Date.UTC(2026, 0, 4 + day)), day] as const);
  }),
);

/** The weekday that is written with a date. That of "Mon-Fri" or "Monday to Friday" is a range's end. */
export function weekdayBeside(figure: Found): { name: string; day: number } | undefined {
  const { ways, page, start, end } = figure;
  if (!/^date .*\d$/.test(ways[0]?.keys[0] ?? '')) return undefined;
  const language = page.languageAt(start) || 'en';
  const before = /(?<![\p{L}–-]|day (?:to|through) )([\p{L}-]+)\.?,? (?:(?:the|den|dem|le|el) )?$/u;
  const after = /^(?: ?\((\p{L}+)\)| ?(星期.|.曜日|.요일))/u;
  const names = [
    before.exec(page.text.slice(Math.max(0, start - 40), start))?.[1],
    after
      .exec(page.text.slice(end, end + 16))
      ?.slice(1)
      .join(''),
  ];
  return names.flatMap((name = '') => {
    // A short name is some other word in the next language.
    const [day, other] =
      name.length > 4
        ? weekdaysIn(page.languageAt(start)).meaningsOf(name, language)
        : weekdaysIn(language).ownMeaningsOf(name, language);
    return day === undefined || other !== undefined ? [] : { name, day };
  })[0];
}

/** What a record's date says of its day. With no year, it may fall on any weekday. */
export function daysOf(key: string, stated: number | undefined): string[] {
  const [, year, month, day] = /^date (\d*)-(\d+)-(\d+)$/.exec(key) ?? [];
  if (day === undefined) return [];
  const actual = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day))).getUTCDay();
  const days = stated === undefined ? (year === '' ? DAYS : [actual]) : [stated];
  return [
    `nth ${day}`,
    ...days.flatMap((each) => [`${key} ${each}`, `date -${month}-${day} ${each}`]),
  ];
}
