import { canonical } from './numerals.ts';
import { currencyOf, scalesIn, unitsIn } from './units.ts';
import type { Figure, Match, Page, Reader } from './way.ts';

/** A quantity and its unit, such as 30-day, 5kg or USD50, rather than an id. */
const QUANTITY =
  /^(?:(?:usd|eur|gbp|rs|rp|kr)\d+|x\d\d?|\d+(?:-\d+)?(?:st|nd|rd|th|er|e|[kmgt]b|[kmc]?[gml]|[kcm]?m[23]|k|x|oz|lbs?|ft|in|kr|usd|eur|gbp)?(?:-[a-z]{3,})*)$/i;

function isQuantity({ whole, before, after, start }: Match, page: Page): boolean {
  if (QUANTITY.test(whole)) return true;
  // The digits go on past a separator, as in 1,5Mio and R1,500.
  if (/\d[.,'٫\u202f]$/.test(before) && /^\d+[a-z]+$/i.test(whole)) return true;
  if (/^[.,'\u202f]\d/.test(after) && /^(?:[A-Za-z]{1,3}|[A-Z]{3}-)\d+$/.test(whole)) return true;
  const code = /^([A-Z]{3})\d+$|^\d+([A-Z]{3})$/.exec(whole);
  if (code !== null && currencyOf(code[1] ?? code[2] ?? '') !== undefined) return true;
  const word = /^\d+(?:-\d+)?([a-z]+)(?:-[a-z]{3,})*$/i.exec(whole)?.[1];
  if (word === undefined) return false;
  const language = page.languageAt(start);
  // One letter after digits is mostly a seat or a flat.
  const mayScale = word.length > 1 || /[MB]/.test(word) || /\p{Sc}$/u.test(before);
  return (
    (mayScale && scalesIn(language).meaningsOf(word).length > 0) ||
    (word.length > 2 && unitsIn(language).meaningsOf(word).length > 0)
  );
}

function id(match: Match, page: Page): Figure | undefined {
  const { whole: token, start, end } = match;
  if (!/\d/.test(token) || isQuantity(match, page)) return undefined;
  const parts = token.toLowerCase().split(/[-_]/);
  const serials = token.match(/\d{4,}/g) ?? [];
  const joined = parts.join('');
  const key = /^\d+$/.test(joined) ? `number ${canonical(joined)}` : `id ${joined}`;
  const implies = [
    ...parts.map((part) => `id ${part}`),
    ...serials.map((run) => `number ${canonical(run)}`),
  ];
  return { start, end, ways: [{ keys: [key], implies, plain: token }] };
}

/** A version, an address or a clause, unless its points group thousands. */
function dotted({ whole, start, end }: Match): Figure | undefined {
  if (/^[1-9]\d{0,2}(?:\.\d{3})+$/.test(whole)) return undefined;
  const parts = whole.replace(/^v/i, '').split('.');
  const implies = [`number ${canonical(parts.slice(0, 2).join('.'))}`, `number ${parts.join('')}`];
  return { start, end, ways: [{ keys: [`id ${parts.join('.')}`], implies, plain: whole }] };
}

export const ID_READERS: readonly Reader[] = [
  { pattern: /(?<![\w.])v?\d{1,12}(?:\.\d{1,12}){2,16}/gi, read: dotted },
  { pattern: /[a-z\d]+(?:[-_][a-z\d]+){0,16}/gi, read: id },
];
