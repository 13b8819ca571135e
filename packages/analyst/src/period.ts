import { count } from '@interlock/base/words';
import { monthNamed, readDate } from './data/dates.ts';
import { StepError } from './errors.ts';
import type { Bench } from './move.ts';
import { columnOf, type Column, type View } from './view.ts';
import { quote } from './words.ts';

/** Both ends are included. */
export interface Period {
  readonly from: string;
  readonly to: string;
}

const FORMS =
  '"30 trading days", "30 trading days ago", "latest day", "last 6 months", "last year", "this month", "2017", "Q3 2017" or "March 2017"';
const DAY_MS = 86_400_000;
const MONTHS_IN: Partial<Record<string, number>> = { month: 1, quarter: 3, year: 12 };
const MAX_DAYS = 40_000;
/** A weekend and a holiday at the end of a period are no sign that data is lacking. */
const SLACK_DAYS = 4;

const iso = (ms: number): string => new Date(ms).toISOString().slice(0, 10);
const addDays = (day: string, days: number): string => iso(Date.parse(day) + days * DAY_MS);
const monthOf = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

/** Months count from January of the year 0. */
const months = (first: number, length: number): Period => ({
  from: iso(Date.UTC(2000, first - 24_000, 1)),
  to: iso(Date.UTC(2000, first - 24_000 + length, 0)),
});

/** `days` are those that the data has, latest first. The latest stands for the present. */
export function periodOf(phrase: string, days: readonly string[]): Period {
  const text = phrase
    .toLowerCase()
    .replace(/^the |[-_](?=[a-z])/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  const [latest] = days;
  if (latest === undefined) throw new StepError('The column holds no date.');
  const period = counted(text, days) ?? relative(text, latest) ?? absolute(text);
  if (period === undefined)
    throw new StepError(`${quote(phrase)} is no period. Write one such as ${FORMS}.`);
  return period;
}

function counted(text: string, days: readonly string[]): Period | undefined {
  const given = /^(latest|(latest|last|most recent) (trading )?(day|date))$/.test(text)
    ? '1 trading day'
    : text;
  const [, n, ago] =
    /^(?:last |past )?([1-9]\d{0,4}) (?:trading|business|working) days?( ago)?$/.exec(given) ?? [];
  if (n === undefined) return undefined;
  const from = days[Number(n) - (ago === undefined ? 1 : 0)];
  if (from === undefined) throw new StepError(`The data has only ${count(days.length, 'day')}.`);
  return { from, to: ago === undefined ? (days[0] ?? from) : from };
}

function relative(text: string, latest: string): Period | undefined {
  const given = /^(ytd|year to date)$/.test(text) ? 'this year' : text;
  const [, word, n, unit] =
    /^(?:(last|previous|past|this) )?(?:([1-9]\d{0,2}) )?(day|week|month|quarter|year)s?$/.exec(
      given,
    ) ?? [];
  if (unit === undefined || (word ?? n) === undefined) return undefined;
  const length = MONTHS_IN[unit];
  if (n !== undefined || word === 'past') return trailing(latest, Number(n ?? 1), unit);

  const back = word === 'this' ? 0 : 1;
  if (length !== undefined)
    return months((Math.floor(monthOf(latest) / length) - back) * length, length);
  if (unit === 'day') return undefined;
  const monday = addDays(latest, -((new Date(latest).getUTCDay() + 6) % 7) - 7 * back);
  return { from: monday, to: addDays(monday, 6) };
}

function trailing(to: string, n: number, unit: string): Period {
  const length = MONTHS_IN[unit];
  if (length === undefined) return { from: addDays(to, 1 - n * (unit === 'week' ? 7 : 1)), to };
  const earlier = months(monthOf(to) - n * length, 1);
  const sameDay = earlier.from.slice(0, 8) + to.slice(8);
  return { from: addDays(sameDay < earlier.to ? sameDay : earlier.to, 1), to };
}

function absolute(text: string): Period | undefined {
  const day = /^\d{4}-\d\d-\d\d$/.test(text) ? readDate(text, 'day-first') : undefined;
  if (day !== undefined) return { from: day, to: day };
  const year = /\b[12]\d{3}\b/.exec(text)?.[0];
  if (year === undefined) return undefined;
  const [january, rest] = [Number(year) * 12, text.replace(year, '').replace(/^[- ]|[- ]$/g, '')];
  if (rest === '') return months(january, 12);
  if (/^q[1-4]$/.test(rest)) return months(january + (Number(rest[1]) - 1) * 3, 3);
  const month = /^(0?[1-9]|1[0-2])$/.test(rest) ? Number(rest) : monthNamed(rest);
  return month === 0 ? undefined : months(january + month - 1, 1);
}

/** By the calendar of the column's table, so that a filter before it cannot move the present. */
export async function resolvePeriod(
  bench: Bench,
  view: View,
  column: Column,
  phrase: string,
): Promise<Period & { days: number; shortfall?: string }> {
  const table = bench.tables.find(({ name }) => name === column.origin?.table);
  const [source, { id }] =
    table && column.origin ? [table, columnOf(table, column.origin.column)] : [view, column];
  const rows = await bench.engine.rows(
    `SELECT DISTINCT CAST(${id} AS DATE) AS day FROM ${source.from} WHERE ${id} IS NOT NULL ORDER BY day DESC LIMIT ${MAX_DAYS}`,
  );
  const all = rows.map(([day]) => String(day));
  const past = all.filter((day) => day <= bench.today);
  const period = periodOf(phrase, past.length > 0 ? past : all);
  const days = all.filter((day) => day >= period.from && day <= period.to).length;
  const [first = '', last = ''] = [all.at(-1), all[0]];
  const isCovered =
    first <= addDays(period.from, SLACK_DAYS) && last >= addDays(period.to, -SLACK_DAYS);
  if (isCovered) return { ...period, days };
  return { ...period, days, shortfall: `The data runs only from ${first} to ${last}.` };
}
