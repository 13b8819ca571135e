import { figuresIn } from './figures.ts';

export interface Mention {
  readonly text: string;
  /** What it may mean, whatever its formatting. One of them must be known. */
  readonly keys: readonly string[];
  /** What else it vouches for in a source: a date vouches for its year. */
  readonly implies?: readonly string[];
}

/** Separators that English does not put inside a number. */
const FOREIGN = /(?<=\d)(?:[ \u202f'/⁄٫€]|\^\(?|,(?=\d(?!\d)))(?=\d)/g;

/** The caller reads these scales itself, from the place where the digits stand. */
const OTHER_SCALE = / ?trillion$/i;

/**
 * A text's figures as an English reader takes them, for a caller that weighs signs and rounding itself.
 * Each piece of a number that is written otherwise is a mention of its own.
 */
export function mentionsIn(text: string): Mention[] {
  return figuresIn(text).flatMap((figure): Mention[] => {
    const isNumber = figure.written !== undefined || /^\d+\/\d+$/.test(figure.text);
    const pieces = isNumber ? figure.text.replace(FOREIGN, '; ') : figure.text;
    if (pieces !== figure.text) return mentionsIn(pieces);
    const ways = isNumber ? figure.ways.slice(0, 1) : figure.ways;
    const unsigned = (key: string): string => key.replace(/^(?!date)(\w+) -/, '$1 ');
    const keys = ways.flatMap((way) => way.keys).map(unsigned);
    const implies = ways.flatMap((way) => way.implies ?? []).map(unsigned);
    const isPercent = keys[0]?.startsWith('percent') === true;
    const shown = isNumber ? figure.text.replace(OTHER_SCALE, '') : figure.text;
    return [{ text: shown, keys: isPercent ? implies : keys, implies }];
  });
}
