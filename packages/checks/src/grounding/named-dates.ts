import { folded } from '../texts.ts';
import { dateWays } from './dates.ts';
import { vocabulary, type Vocabulary } from './vocabulary.ts';
import { distinct, type Figure, type Match, type Page, type Reader } from './way.ts';

/** Each month's names in a date and alone, with any letters that a date glues to them. */
const monthNames = (widths: readonly ('long' | 'short')[]) => (locale: string) =>
  widths
    .flatMap((month) => [{ month }, { month, day: 'numeric', year: 'numeric' } as const])
    .flatMap((fields) => {
      const format = new Intl.DateTimeFormat(locale, {
        ...fields,
        calendar: 'gregory',
        timeZone: 'UTC',
      });
      return Array.from({ length: 12 }, (_, month) => {
        const parts = format.formatToParts(Date.UTC(2026, month, 15));
        const at = parts.findIndex(({ type }) => type === 'month');
        const name = folded(parts[at]?.value ?? '');
        const [opening = '', closing = ''] = [
          /[\p{L}'’]*$/u.exec(parts[at - 1]?.value ?? '')?.[0],
          /^\p{L}*/u.exec(parts[at + 1]?.value ?? '')?.[0],
        ];
        // A bare number with its counter, as in 4月, is not a name.
        if (/^\d/.test(name)) return [];
        return [name, opening + name + closing].map(
          (each) => [each.replace('׳', ''), month + 1] as const,
        );
      }).flat();
    });

const monthsIn = vocabulary(monthNames(['long', 'short']));
const fullMonthsIn = vocabulary(monthNames(['long']));

const ORDINAL = '(?:st|nd|rd|th|er|re|ste|de|e|o|°|\\.o|\\.|-?го|-?[еה]|η|\\(a\\))?';
const DAY = `(?<day>[0-3]?\\d)${ORDINAL}`;
const YEAR = '(?<year>(?:19|20|25)\\d\\d)';
/** What may stand between a date's parts: "of", "de", "г.", "năm" and their kin. */
const JOINT = '(?:of|del?|the|năm|ค\\.ศ\\.|พ\\.ศ\\.|m\\.|[жгрթ]\\.|gada|\\(e\\)ko)';

const regex = (source: string): RegExp => new RegExp(source, 'iu');
const DAY_BEFORE = regex(
  `(?:(?<![\\w.,:#\\p{Sc}])${YEAR}\\.? ?${JOINT} )?(?<![\\da-z:#\\p{Sc}]|\\d[.,])${DAY}(?: ?${JOINT} |[ /-]?)$`,
);
const YEAR_BEFORE = regex(`(?<![\\w.,:#\\p{Sc}])${YEAR}[.,]? ?(?:${JOINT} ?)?[ -]$`);
const DAY_AFTER = regex(`^[.׳]?[ -](?:the )?${DAY}(?![\\da-z]|[.,:]\\d{1,3}(?!\\d)|(?<=\\.)\\d)`);
const YEAR_AFTER = regex(`^[.׳॰]?[,،]?[ /-]?(?:${JOINT} ?)?${YEAR}(?!\\d|[.,]\\d)`);
const SHORT_YEAR_AFTER = /^-(?<year>\d\d)(?![\w-])/;

interface Around {
  readonly day?: string | undefined;
  readonly year?: string | undefined;
  /** How many characters belong to the date on each side of the month's name. */
  readonly reach: readonly [number, number];
}

function partsAround(before: string, after: string): Around | undefined {
  const [dayBefore, dayAfter] = [DAY_BEFORE.exec(before), DAY_AFTER.exec(after)];
  const yearBefore = YEAR_BEFORE.exec(before);
  const size = (match: RegExpExecArray | null): number => match?.[0].length ?? 0;
  const shortYear = before.endsWith('-') ? SHORT_YEAR_AFTER.exec(after) : null;
  // In "2 March 15", the day is the later number.
  if (dayBefore !== null && (dayAfter === null || shortYear !== null)) {
    const year = YEAR_AFTER.exec(after) ?? shortYear;
    return { ...dayBefore.groups, ...year?.groups, reach: [size(dayBefore), size(year)] };
  }
  if (dayAfter !== null) {
    const year = YEAR_AFTER.exec(after.slice(size(dayAfter)));
    const opening = year === null ? yearBefore : null;
    return {
      ...dayAfter.groups,
      ...(year ?? opening)?.groups,
      reach: [size(opening), size(dayAfter) + size(year)],
    };
  }
  const year = YEAR_AFTER.exec(after);
  if (year !== null) return { ...year.groups, reach: [0, size(year)] };
  return yearBefore === null ? undefined : { ...yearBefore.groups, reach: [size(yearBefore), 0] };
}

/** A whole date may name its month in any language. Half of one could be "5 out" or "Pro 2024". */
function namesFor(
  { day, year }: Around,
  language: string,
  name: string,
  after: string,
): Vocabulary<number> {
  if (monthsIn('en').meaningsOf(name).length > 0) return monthsIn('en');
  if (day !== undefined && year !== undefined) return monthsIn('');
  const isSure = /^[.׳]/.test(after) || !/^[a-z]+$/i.test(name);
  return isSure ? monthsIn(language) : fullMonthsIn(language);
}

function namedDate(match: Match, page: Page): Figure | undefined {
  const { start, end, whole: name, before, after } = match;
  const around = /\d/.test(before + after) ? partsAround(before, after) : undefined;
  if (around === undefined) return undefined;
  const language = page.languageAt(start);
  // In lower case and with no year, "may" and "march" are verbs.
  if (around.year === undefined && /^ma(?:y|r|rch)$/.test(name) && /^(?:en)?$/.test(language))
    return undefined;
  const ways = namesFor(around, language, name, after)
    .meaningsOf(name, language)
    .flatMap((month) => dateWays({ ...around, month }));
  if (ways.length === 0) return undefined;
  return {
    start: start - around.reach[0],
    end: end + around.reach[1],
    ways: distinct(ways),
    isPortable: true,
  };
}

const WORD = '[\\p{L}\\p{M}]{1,20}';
const words = (source: string): Reader => ({
  pattern: new RegExp(`(?<![\\p{sc=Latin}\\p{M}])${source}`, 'giu'),
  read: namedDate,
});

/** In "3–5 March" and "March 3–5", one of the days stands apart from its month. */
function dayOfRange(match: Match, page: Page): Figure | undefined {
  const { day = '', gap, name = '' } = match.groups;
  const around =
    gap === undefined
      ? { before: '', after: ` ${day}${match.after}` }
      : { before: `${day} `, after: match.after.slice(gap.length + name.length) };
  const date = namedDate({ ...match, ...around, whole: name }, page);
  return date && { ...date, start: match.start, end: match.end };
}

export const NAMED_DATE_READERS: readonly Reader[] = [
  ...[
    `(?<![\\w.,:#\\p{Sc}-])${DAY}(?=(?<gap>(?:[-–]| (?:to|bis|al|au) )\\d\\d?${ORDINAL} (?:${JOINT} )?)(?<name>${WORD}))`,
    `(?<=(?<name>${WORD})\\.? \\d\\d?${ORDINAL}[-–])${DAY}(?![\\w:]|[.,]\\d)`,
  ].map((source) => ({ pattern: new RegExp(source, 'giu'), read: dayOfRange })),
  words('(?:tháng|thg) \\d\\d?(?!\\d)'),
  // Irish and Levantine months of two words, and Thai abbreviations.
  words(`(?<=\\d )${WORD} ${WORD}`),
  words('(?:(?:كانون|تشرين) \\p{L}{1,8}|[\\p{sc=Thai}]{1,3}\\.\\p{sc=Thai}(?=\\.))'),
  words(`(?:d['’])?${WORD}`),
];
