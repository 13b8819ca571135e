import { amount } from './numbers.ts';
import { exact } from './numerals.ts';
import { distinct, type Figure, type Match, type Page, type Reader, type Way } from './way.ts';

export interface DateParts {
  readonly year?: string | undefined;
  readonly month: number | string | undefined;
  readonly day?: string | undefined;
}

/** Thailand counts its years from 543 BC. */
const BUDDHIST = { from: 2_400, to: 2_700, offset: 543 };
const ERAS: Readonly<Record<string, number>> = { 令和: 2018, 平成: 1988, 民國: 1911, 民国: 1911 };

/** No way, if there is no such month or day. */
export function dateWays({ year = '', month, day = '' }: DateParts): Way[] {
  const [m, d] = [Number(month), day === '' ? '' : Number(day)];
  if (!(m >= 1 && m <= 12) || d === 0 || Number(d) > 31) return [];
  const full = Number(year.length === 2 ? `20${year}` : year);
  const isBuddhist = full >= BUDDHIST.from && full <= BUDDHIST.to;
  const y = year === '' ? '' : String(full - (isBuddhist ? BUDDHIST.offset : 0));
  const two = (part: number | string): string => String(part).padStart(2, '0');
  const name = new Date(Date.UTC(2000, m - 1)).toUTCString().slice(8, 11);
  return [
    {
      keys: [`date ${y}-${m}-${d}`],
      implies: [
        `date -${m}-${d}`,
        ...(y === '' ? [] : [`date ${y}-${m}-`, `number ${y}`, `year ${y}`]),
      ],
      plain: y === '' || d === '' ? `${d} ${name} ${y}`.trim() : `${y}-${two(m)}-${two(d)}`,
    },
  ];
}

function dated({ start, end }: Match, ways: readonly Way[]): Figure | undefined {
  return ways.length === 0 ? undefined : { start, end, ways: distinct(ways), isPortable: true };
}

/** 3/4/2026 is in March or in April, depending on who wrote it. With points, the day comes first. */
function yearLast(match: Match): Figure | undefined {
  const { first = '', mark = '', second = '', year = '' } = match.groups;
  const dayFirst = year.length === 1 ? [] : dateWays({ year, month: second, day: first });
  const monthFirst = year.length === 1 ? [] : dateWays({ year, month: first, day: second });
  const hasPoints = mark.startsWith('.');
  if (year.length === 4)
    return dated(match, hasPoints && dayFirst.length > 0 ? dayFirst : [...monthFirst, ...dayFirst]);
  if (mark === '.' && second.length === 2) return dated(match, dayFirst);
  const yearFirst = first.length === 2 ? dateWays({ year: first, month: second, day: year }) : [];
  const ways = [...(hasPoints ? [] : monthFirst), ...dayFirst, ...yearFirst];
  // 1.2.26 may as well be a version.
  const version = { keys: [`id ${match.whole}`], plain: `v${match.whole}` };
  return dated(match, mark === '.' && ways.length > 0 ? [...ways, version] : ways);
}

const MEASURE =
  /^(?:"| ?(?:k?g|lbs?|oz|[mc]?l|[kcm]?m|inch(?:es)?|cups?|tsp|tbsp|miles?|hours?|of an?)\b)/i;

/** 3/4 is a fraction, a day in March or April, or three out of four. */
function slashed(match: Match, page: Page): Figure | undefined {
  const { first = '', second = '' } = match.groups;
  const [top, bottom] = [Number(first), Number(second)];
  const isFraction = top > 0 && top < bottom && !/\b0/.test(match.whole);
  const fraction = isFraction ? amount(match, page, { all: [exact(top / bottom)] }) : undefined;
  if (fraction !== undefined && MEASURE.test(match.after)) return fraction;
  const days = [
    ...dateWays({ month: first, day: second }),
    ...dateWays({ month: second, day: first }),
  ];
  if (days.length === 0) return undefined;
  const outOf = {
    keys: [`number ${top}`],
    implies: [`number ${bottom}`],
    plain: `${top} of ${bottom}`,
  };
  return dated(match, [
    ...days,
    ...(fraction?.ways ?? []),
    ...(/\b0/.test(match.whole) ? [] : [outOf]),
  ]);
}

function inEra(match: Match): Figure | undefined {
  const { era, year, month, day } = match.groups;
  const full = era === undefined ? year : String((ERAS[era] ?? 0) + (Number(year) || 1));
  return (year ?? day) === undefined
    ? undefined
    : dated(match, dateWays({ year: full, month, day }));
}

const asNamed: Reader['read'] = (match) =>
  dated(match, dateWays({ ...match.groups, month: match.groups.month }));

export const DATE_READERS: readonly Reader[] = [
  {
    pattern:
      /(?<![\w-]|\d\.)(?<year>\d{4})([-/]|\. ?)(?<month>[01]?\d)\2(?<day>[0-3]?\d)(?:T(?=\d)|(?![-.]?\w))/g,
    read: asNamed,
  },
  {
    pattern:
      /(?<!\w|\d[./]|[a-z]-)(?<first>\d\d?)(?<mark>[-/]|\. ?)(?<second>\d\d?)\k<mark>(?<year>(?:19|20|25)\d\d|\d\d|(?<=\d\d(?:\. |\/)\d\d?(?:\. |\/))\d)(?!\w|[./]\d|(?<=-\d\d)-\w)/gi,
    read: yearLast,
  },
  {
    pattern:
      /(?:(?<era>令和|平成|民國|民国) ?|(?<!\d))(?:(?<year>\d{4}|(?<=\p{sc=Han} ?)\d{1,3}|元|\d\d) ?[年년] ?)?(?<month>\d\d?) ?[月월](?: ?(?<day>\d\d?) ?[日号號일])?/gu,
    read: inEra,
  },
  { pattern: /(?<![\w./-])(?<month>[01]?\d)\/(?<year>(?:19|20)\d\d)(?![\w/])/g, read: asNamed },
  {
    // "Am 03.04." has no year. At the end of an English sentence it is a decimal.
    pattern: /(?<![\w.,\p{Sc}])(?<day>[0-3]?\d)\.(?<month>[01]?\d)\.(?![\d.])/gu,
    read: (match, page) =>
      /\b(?:am|vom|zum|bis|ab|den|dem|seit) $/i.test(match.before) &&
      page.languageAt(match.start) !== 'en'
        ? asNamed(match, page)
        : undefined,
  },
];

export const SLASH_READER: Reader = {
  pattern: /(?<![\w/\p{Sc}]|\d[.,])(?<first>\d\d?)\/(?<second>\d\d?)(?![\d/]|[.,]\d)/gu,
  read: slashed,
};
