import { withPlainCharacters } from './characters.ts';
import { DATE_READERS, SLASH_READER } from './dates.ts';
import { withoutHanNumerals } from './han-numerals.ts';
import { ID_READERS } from './ids.ts';
import { languagesOf } from './language.ts';
import { NAMED_DATE_READERS } from './named-dates.ts';
import { withDigits } from './number-words.ts';
import { FRACTION_READERS, NUMBER_READERS } from './numbers.ts';
import { TIME_READERS } from './times.ts';
import type { Figure, Page, Reader } from './way.ts';

/** Each takes its figures out of the text before the next one reads. */
const READERS: readonly Reader[] = [
  ...DATE_READERS,
  ...NAMED_DATE_READERS,
  ...TIME_READERS,
  ...FRACTION_READERS,
  SLASH_READER,
  ...ID_READERS,
  ...NUMBER_READERS,
];
const CONTEXT_LENGTH = 36;

export interface Found extends Figure {
  /** As a fault shows it, with its unit. */
  readonly text: string;
  readonly page: Page;
}

/** The numbers, dates, times and ids of a text. `respell` may turn more number words into digits. */
export function figuresIn(source: string, respell = (text: string): string => text): Found[] {
  const text = respell(withDigits(withoutHanNumerals(withPlainCharacters(source))));
  const page = { text, languageAt: languagesOf(text) };
  const found: Found[] = [];
  let rest = text;
  for (const { pattern, read } of READERS) {
    if (!/\d/.test(rest)) break;
    let [kept, from] = ['', 0];
    for (const { 0: whole, groups = {}, index: start } of rest.matchAll(pattern)) {
      if (start < from) continue;
      const end = start + whole.length;
      const before = rest.slice(Math.max(0, start - CONTEXT_LENGTH), start);
      const after = rest.slice(end, end + CONTEXT_LENGTH);
      const figure = read({ whole, groups, start, end, before, after }, page);
      if (figure === undefined || figure.start < from) continue;
      found.push({
        ...figure,
        page,
        text: text.slice(figure.start, figure.end) + (figure.tail ?? ''),
      });
      // Blanks of the same length keep every place.
      kept += rest.slice(from, figure.start) + '\n'.repeat(figure.end - figure.start);
      from = figure.end;
    }
    rest = kept + rest.slice(from);
  }
  return found;
}
