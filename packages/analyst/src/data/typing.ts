import { DataError } from '../errors.ts';
import { named, quote } from '../words.ts';
import { readDate, type DateOrder } from './dates.ts';
import { readNumber, type DecimalMark } from './numbers.ts';
import { NO_VALUE, type Cell, type Rivals, type Survey } from './survey.ts';

export interface Conventions {
  readonly dates?: DateOrder | undefined;
  readonly decimal?: DecimalMark | undefined;
  /** Columns to leave as text. */
  readonly text?: readonly string[] | undefined;
}

/** JSON, and text with commas between its cells, write decimals with points as a rule. */
export type Format = 'workbook' | 'points' | 'either';

export interface Typing {
  readonly sql: string;
  /** Gives text that casts to the type. */
  readonly convert: (text: string) => string | undefined;
  readonly note?: string | undefined;
}

/** Up to here sums are exact. A wider number is a float, and a wider integer is a code. */
const EXACT_DIGITS = 18;
const EXACT_SCALE = 9;

const TEXT: Typing = { sql: 'VARCHAR', convert: (text) => text };
const FIXES = {
  decimal: 'Give --decimal point or --decimal comma, or `decimal` in the scene',
  dates: 'Give --dates day-first or --dates month-first, or `dates` in the scene',
};

const at = ({ text, line }: Cell): string => `${quote(text)} on line ${line}`;
const typed = (sql: string, read: Typing['convert']): Typing => ({
  sql,
  convert: (text) => (NO_VALUE.test(text) ? undefined : read(text)),
});

/** Settles each column's type. */
export function typingsOf(
  surveys: ReadonlyMap<string, Survey>,
  given: Conventions,
  format: Format,
): Typing[] {
  const open = [...surveys].flatMap(([name, survey]) => (given.text?.includes(name) ? [] : survey));
  const fileMark = shownBy(open.map(({ numbers }) => numbers));
  const fileOrder = shownBy(open.map(({ dates }) => dates));

  return [...surveys].map(([name, survey]): Typing => {
    const { numbers, dates, shortYear, offset, currencies, percent, bare } = survey;
    if (!survey.hasValues || !open.includes(survey)) return TEXT;
    if (survey.isBoolean) return typed('BOOLEAN', (text) => text.toLowerCase());
    if (dates.stray === undefined) {
      if (shortYear !== undefined && given.dates === undefined)
        throw doubt(name, `has ${at(shortYear)}, whose year has only two digits`, 'dates');
      const order = settle(name, 'dates', dates, given.dates, fileOrder);
      const moved = offset && `${named(name)} is in UTC, so ${at(offset)} may fall on another day.`;
      const century = shortYear && `${named(name)} has two-digit years, read as 1969 to 2068.`;
      return {
        ...typed(survey.hasTimes ? 'TIMESTAMP' : 'DATE', (text) => readDate(text, order)),
        note: moved ?? century,
      };
    }
    if (currencies.size > 1)
      return { ...TEXT, note: `${named(name)} is text, since it mixes currencies.` };
    if (numbers.stray === undefined) {
      // 5 beside 4% could be 5% or 500%.
      if (percent !== undefined && bare !== undefined)
        return {
          ...TEXT,
          note: `${named(name)} is text, since it has both ${at(percent)} and ${at(bare)}.`,
        };
      const typing = numberTyping(survey, markOf(name, survey, given.decimal, fileMark, format));
      if (!/(^|_)date$/.test(name)) return typing;
      return {
        ...typing,
        note: `${named(name)} holds numbers. If they are dates, save them as dates.`,
      };
    }
    const slip = [numbers, dates].find(({ isNearMiss }) => isNearMiss)?.stray;
    return { ...TEXT, note: slip && `${named(name)} is text, since it has ${at(slip)}.` };
  });
}

function markOf(
  name: string,
  { numbers, stored, isLocal }: Survey,
  given: DecimalMark | undefined,
  shown: DecimalMark | undefined,
  format: Format,
): DecimalMark {
  // What is said of the file's text must not turn a stored 1.234 into 1234.
  if (stored !== undefined) {
    const typedIn = numbers.misfit.get('point');
    if (typedIn !== undefined) throw mixed(name, [stored, typedIn]);
    if (!isLocal || given !== 'comma') return 'point';
    throw new DataError(
      `The column ${named(name)} has the number ${at(stored)} among text with commas. Write them all one way.`,
    );
  }
  if (format === 'either' || isLocal) return settle(name, 'decimal', numbers, given, shown);
  // Another column's "1,2" may be a list, so it does not outweigh the format.
  return settle(name, 'decimal', numbers, given, shown === 'comma' ? undefined : 'point');
}

const mixed = (name: string, cells: readonly Cell[]): DataError =>
  new DataError(
    `The column ${named(name)} has both ${cells.map(at).join(' and ')}. Write them all one way, or list it under \`text\` in the scene.`,
  );

/** The reading that other columns prove, if they agree. */
function shownBy<Style extends string>(all: readonly Rivals<Style>[]): Style | undefined {
  const shown = new Set(all.flatMap(({ standing }) => (standing.length === 1 ? standing : [])));
  return shown.size === 1 ? [...shown][0] : undefined;
}

function settle<Style extends string>(
  name: string,
  key: keyof typeof FIXES,
  { standing, misfit, disputed }: Rivals<Style>,
  given: Style | undefined,
  shown: Style | undefined,
): Style {
  const [first] = standing;
  if (first === undefined) throw mixed(name, [...misfit.values()]);
  const refuted = given && misfit.get(given);
  if (refuted !== undefined)
    throw new DataError(
      `The column ${named(name)} has ${at(refuted)}, which does not fit ${key}: ${given ?? ''}. Correct one of them.`,
    );
  if (standing.length === 1 || disputed === undefined) return first;
  const style = given ?? shown;
  if (style === undefined)
    throw doubt(name, `has ${at(disputed)}, which can be read in two ways`, key);
  return style;
}

const doubt = (name: string, why: string, key: keyof typeof FIXES): DataError =>
  new DataError(`The column ${named(name)} ${why}. ${FIXES[key]}.`);

function numberTyping({ digits, hasExponent }: Survey, mark: DecimalMark): Typing {
  const { whole, scale } = digits[mark];
  if (scale === 0 && whole > EXACT_DIGITS && !hasExponent) return TEXT;
  const isExact = scale <= EXACT_SCALE && whole + scale <= EXACT_DIGITS;
  const sql = !isExact ? 'DOUBLE' : scale === 0 ? 'BIGINT' : `DECIMAL(${EXACT_DIGITS}, ${scale})`;
  return typed(sql, (text) => readNumber(text, mark));
}
