import { isIPv4, isIPv6 } from 'node:net';
import { before, followsIdWord, isIdField } from './labels.ts';
import { matchesOf, rangeOf, type Match } from './spot.ts';

const EMAIL =
  /(?<![\p{L}\p{M}\d_%+-])[\p{L}\d_%+-][\p{L}\p{M}\d_%+.'-]{0,63}@(?:[\p{L}\p{M}\d-]{1,63}\.){1,8}\p{L}[\p{L}\p{M}]{1,23}/gu;
/** In a script with no spaces, the sentence runs straight into the address. */
const ASCII_EMAIL = /(?<![\w%+-])[\w%+-][\w%+.'-]{0,63}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}/gi;
/** As people write one to get it past a filter. */
const DISGUISED =
  /(?<![\w.+-])[\w.+-]{1,64}(?: ?@ | ?[[({<](?:at|@)[\])}>] ?| at (?=[\w-]{1,63} [[(]?dot\b))(?:[a-z\d-]{1,63}(?:\.| dot | ?[[({](?:dot|\.)[\])}] ?)){1,8}[a-z]{2,24}/gi;
const UNSPACED = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
const IP_V4 = /(?<!\w\.?)\d{1,3}(?:\.\d{1,3}){3}(?!\.?\w)/g;
const IP_V6 = /(?<![\w:])[\da-f]{3,4}(?::[\da-f]{0,4}){1,6}:[\da-f]{1,4}(?!:?\w)/gi;

const sure = (match: RegExpExecArray): Match => ({ ...rangeOf(match), isSure: true });

export function findEmails(text: string): Match[] {
  const disguised = /@[ \])]|at[\])}>]|dot\b/i.test(text)
    ? matchesOf(DISGUISED, text).map((match) => ({ ...rangeOf(match), isSure: false }))
    : [];
  if (!text.includes('@')) return disguised;
  const hasAscii = (written: string): boolean => written.search(ASCII_EMAIL) >= 0;
  const others = matchesOf(EMAIL, text).filter(
    ([written]) => !UNSPACED.test(written) || !hasAscii(written),
  );
  return [...others, ...matchesOf(ASCII_EMAIL, text)]
    .filter(([written]) => !/@\dx\.(?:png|jpe?g|webp|gif)$/.test(written))
    .map(sure)
    .concat(disguised);
}

export function findIps(text: string, field: string): Match[] {
  const isAddress = (match: Match): boolean =>
    !followsIdWord(text, match) && (/\bip\b/i.test(before(text, match)) || !isIdField(field));
  return [
    ...matchesOf(IP_V4, text)
      .filter(([written]) => isIPv4(written))
      .map(sure)
      .filter(isAddress),
    ...matchesOf(IP_V6, text)
      .filter(([written]) => isIPv6(written) && /\d/.test(written))
      .map(sure),
  ];
}
