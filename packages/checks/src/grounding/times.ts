import { vocabulary } from './vocabulary.ts';
import type { Figure, Match, Page, Reader } from './way.ts';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

/** The hours of the day that a word such as "pm", "午後" or "abends" covers. */
const periodsIn = vocabulary<number>((locale) =>
  [{}, { dayPeriod: 'long' } as const].flatMap((width) => {
    const format = new Intl.DateTimeFormat(locale, {
      ...width,
      hour: 'numeric',
      hour12: true,
      timeZone: 'UTC',
    });
    return HOURS.flatMap((hour) =>
      format
        .formatToParts(Date.UTC(2026, 0, 1, hour, 30))
        .flatMap(({ type, value }) => (type === 'dayPeriod' ? [[value, hour] as const] : [])),
    );
  }),
);

/** Some builds of `Intl` give Korean "AM" and "PM" in place of its own words. */
const HALVES: Readonly<Record<string, string>> = { 오전: 'am', 오후: 'pm' };
const HALF_AFTER = /^ ?([ap])\.? ?m(?![\p{L}\d])/iu;
const PERIOD_BEFORE = /(?:오전|오후|\p{sc=Han}{2}|(?<![\p{L}\p{M}])[\p{L}\p{M}]+\.?) ?$/u;

/** The hours that the words around a time allow, and how far those words reach. */
function periodAround(
  { before, after, start }: Match,
  page: Page,
): { hours: number[]; reach: [number, number] } {
  const hoursOf = (words: string, language = 'en'): number[] =>
    periodsIn(language).sureMeaningsOf(HALVES[words.trim()] ?? words, language);
  const half = HALF_AFTER.exec(after);
  const language = page.languageAt(start);
  // The German "um 14:30 am Montag" is not in the morning.
  if (half !== null && !(language === 'de' && half[0] === ' am'))
    return { hours: hoursOf(`${half[1]}m`), reach: [0, half[0].length] };
  const opening = PERIOD_BEFORE.exec(before)?.[0] ?? '';
  // In lower case, "am" and "pm" belong to the time before, or are other words.
  const early =
    language === 'en' || /^(?:[ap]\.?m\.? ?)?$/.test(opening) ? [] : hoursOf(opening, language);
  if (early.length > 0) return { hours: early, reach: [opening.length, 0] };
  const closing = periodsIn(language).opening(after) ?? '';
  const late = closing === ' am' ? [] : hoursOf(closing, language);
  return { hours: late, reach: [0, late.length > 0 ? closing.length : 0] };
}

function time(match: Match, page: Page): Figure | undefined {
  const { hour, half, second = '00' } = match.groups;
  const minute = (half === undefined ? (match.groups.minute ?? '00') : '30').padStart(2, '0');
  if (Number(hour) > 24 || Number(minute) > 59) return undefined;
  const { hours, reach } = periodAround(match, page);
  const twins = Number(hour) > 12 ? [] : [Number(hour) % 12, (Number(hour) % 12) + 12];
  // A period's edges are loose: 5 may be "in the evening".
  const distance = (twin: number): number =>
    Math.min(...hours.map((each) => Math.abs(each - twin)));
  const [fitting = Number(hour)] =
    hours.length === 0 ? [] : twins.sort((a, b) => distance(a) - distance(b));
  const plain = `${fitting}:${minute}`;
  const exactly = Number(second) === 0 ? plain : `${plain}:${second.padStart(2, '0')}`;
  return {
    start: match.start - reach[0],
    end: match.end + reach[1],
    ways: [{ keys: [`time ${exactly}`], implies: [`time ${plain}`], plain: exactly }],
  };
}

const START = '(?<![\\w\\p{Sc}]|\\d[.,:])(?<hour>[0-2]?\\d)';
const MINUTE = '(?<minute>[0-5]\\d)';
const clock = (source: string): Reader => ({ pattern: new RegExp(source, 'giu'), read: time });

export const TIME_READERS: readonly Reader[] = [
  clock(
    `${START}:${MINUTE}(?::(?<second>\\d\\d)(?:\\.\\d{1,9})?(?:[+-]\\d\\d:?\\d\\d)?)?Z?(?!\\d)(?: (?:Uhr|uur)\\b)?`,
  ),
  clock(
    `${START}(?:\\.${MINUTE})?(?:(?= ?[ap]\\.? ?m(?![\\p{L}\\d]))(?! am \\p{L}*(?:tag|woch)\\b)| Uhr\\b)`,
  ),
  // With a point, only a word tells a time from a decimal.
  clock(`${START}\\.${MINUTE}(?= (?:uur|น\\.|WIB))`),
  clock(`(?<=\\b(?:klo?\\.?|klockan|pukul|ore|godz\\.) )${START}(?:\\.${MINUTE})?(?![.,]?\\d)`),
  clock(`${START}(?:h| h )${MINUTE}(?!\\w| ?min)`),
  clock(`(?<=(?<!\\p{L})(?:à|às|dès|vers) )${START} ?h(?![\\p{L}\\d])`),
  clock(
    `${START} ?(?:[時时点點](?![間间\\d]|の)|[時时点點](?=\\d)|시(?!간))(?: ?(?<minute>\\d\\d?) ?[分분](?: ?(?<second>\\d\\d?) ?[秒초])?| ?(?<half>[半반]))?`,
  ),
];
