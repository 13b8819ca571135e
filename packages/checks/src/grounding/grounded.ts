import { once } from '@interlock/base/values';
import { defineCheck, z } from '@interlock/sdk';
import { INLINE_CITATION } from '../citations.ts';
import { leavesFrom, sources } from '../sources.ts';
import { leavesOf, quoted, textsOf, visible, type Leaf } from '../texts.ts';
import { figuresIn, type Found } from './figures.ts';
import { asClaimed, wordsAround } from './kinds.ts';
import { unknownNames, wordsIn } from './names.ts';
import { withoutIdioms } from './number-words.ts';
import { Records } from './records.ts';

const MAX_ADVICE = 10;
/** Everyday words that look like ids. */
const TERM =
  /^(?:2FA|3DS?|MP[34]|M4A|[BCDEP]2[BCEP]|IPv[46]|UTF-8|OAuth2|COVID-19|401k|W-[249])s?$/i;
const PLAINLY =
  ' Write a number as 1234.5, a date as 2026-03-04 and a time as 14:30, with the sign and the unit that the records give.';

export const grounded = defineCheck({
  name: 'grounded',
  options: z.object({
    from: sources.default(['facts', 'derived', 'tools']),
    allow: z.array(z.union([z.string(), z.number()])).default([]),
    names: z.boolean().default(false),
    names_from: sources.optional(),
  }),
  async run(context) {
    const { from, allow, names, names_from = from } = context.options;
    const { withoutForeignWords } = await import('./foreign-words.ts');
    const read = (text: string): Found[] =>
      figuresIn(text, (each) => withoutForeignWords(withoutIdioms(each)));
    const allowed = leavesOf(allow).slice(1);
    const records = once(() => new Records([...leavesFrom(context, from), ...allowed], read));
    const words = once(
      () => new Set([...leavesFrom(context, names_from), ...allowed].flatMap(wordsOf)),
    );

    return textsOf(context, (text) => text).flatMap(({ path, text }) => {
      const prose = text.replace(INLINE_CITATION, '');
      const show = (parts: readonly string[]): string => quoted(parts, visible(text));
      const refused = withoutListNumbers(read(prose))
        .filter(({ text }) => !TERM.test(text))
        .map(asClaimed)
        .filter((figure) => !passes(figure, records()));
      const advice = new Map(refused.map((figure) => [figure.text, adviceOn(figure, records())]));
      const unshown = [...advice].flatMap(([figure, how]) => (how === undefined ? figure : []));
      const invented = [...unshown, ...(names ? unknownNames(visible(prose), words()) : [])];

      const rewrites = [...advice]
        .flatMap(([figure, how]) => (how === undefined ? [] : { figure, how }))
        .slice(0, MAX_ADVICE)
        .map(({ figure, how }) => {
          const shown = show([figure]);
          return `${path} states ${shown}, which ${shown.startsWith('"') ? how : 'must be left out.'}`;
        });
      if (invented.length === 0) return rewrites;
      return [
        `${path} states ${show(invented)}, which the records do not show. Use only what they give, or leave it out.${unshown.length > 0 ? PLAINLY : ''}`,
        ...rewrites,
      ];
    });
  },
});

function wordsOf({ key, value }: Leaf): string[] {
  return wordsIn(visible(typeof value === 'string' ? `${key} ${value}` : key));
}

/** The numbers of steps and of a list's items state nothing. Items count up from 1. */
function withoutListNumbers(figures: readonly Found[]): Found[] {
  const reached = new Set([0]);
  const isInLine = (figure: Found): boolean => {
    const { before, after } = wordsAround(figure);
    const opening = figure.text === '1' ? /[:.] $/ : /[,;.] $/;
    if (/^\) \p{L}/u.test(after)) return !/\([^)]+$/.test(before);
    return /^\. \p{L}/u.test(after) && opening.test(before);
  };
  // Within a line, a lone "1." may well be a figure that ends its sentence.
  const hasSecond = figures.some((figure) => figure.text === '2' && isInLine(figure));
  return figures.filter((figure) => {
    const { before, after } = wordsAround(figure);
    if (
      /(?<!\p{L})(?:step|schritt|étape|pass?o|шаг) \d\d?$/iu.test(before + figure.text) &&
      /^\**(?:[:)]| [-–—] |\. \S)/.test(after)
    )
      return false;
    const opensLine =
      /(?:^|\n)[ \t]{0,8}(?:#{1,6} |\*\*)?$/.test(before) &&
      /^[.)]\*{0,2} \S|^[.)、]\P{ASCII}/u.test(after);
    const isItem =
      reached.has(Number(figure.text) - 1) && (opensLine || (hasSecond && isInLine(figure)));
    if (isItem) reached.add(Number(figure.text));
    return !isItem;
  });
}

function passes(figure: Found, records: Records): boolean {
  const { ways, likely, isPlain, currency } = figure;
  if (currency !== undefined && !records.allowsCurrency(currency)) return false;
  if (ways.length === 1) return ways.some((way) => records.shows(way));
  return (
    (isPlain === true && likely !== undefined && records.shows(likely)) || records.hasCopy(figure)
  );
}

/** How to write a figure that may be true. None for one that is not in the records, however it is read. */
function adviceOn(
  { ways, currency, isPlain, likely }: Found,
  records: Records,
): string | undefined {
  if (currency !== undefined && !records.allowsCurrency(currency))
    return `is not in ${currency} in the records. Give the currency that they give.`;
  const meant = isPlain === true && likely !== undefined ? [likely] : ways;
  const shown = meant.filter((way) => records.shows(way)).map(({ plain }) => plain);
  if (shown.length > 0) {
    const all = ways.map(({ plain }) => plain).join(' or ');
    return `can be read in more than one way: as ${all}. The records show ${shown.join(' and ')}. If you mean that, write it exactly so.`;
  }
  const written = meant.map((way) => records.doubtAbout(way)).find((each) => each !== undefined);
  return written === undefined
    ? undefined
    : `the records write as "${written}", and that can be read in more than one way. Copy it exactly, with the quotation marks: "${written}".`;
}
