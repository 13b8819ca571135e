import type { CountryCode } from 'libphonenumber-js/max';
import { after, anyOf, before, followsIdWord, isAmongIds, isAmount } from './labels.ts';
import { isIdField, isWhole } from './labels.ts';
import { phoneTools } from './libraries.ts';
import { digitsOf, runsOf, spanOf, stretchesOf, type Group } from './runs.ts';
import { blank, type Match } from './spot.ts';

const LABEL = new RegExp(
  anyOf(
    `t[eé]l, tele, tlf, tfno?, mob, mobile?, cell, fax, call, sms, msisdn, landline, ring (?:me|us),
    (?:text|reach) (?:me|us), my number, (?:meine|mijn|mitt) nummer, mon numéro,
    (?:mi|meu|mio) n[uú]mero, тел, моб, мой номер`,
    `(?<!head|ear|smart|micro|\\bi)phone, t[eé]l[eé]fo+n, (?:mobil|handy|ruf)(?:nummer|nr), m[oó]vil,
    telem[oó]vel, cell?ular, whatsapp, puhelin, telepon, điện thoại, телефон, τηλ, 電話, 电话, 手机, 手機,
    携帯, 전화, 휴대폰, 연락처, هاتف, جوال, موبايل, تلفن, טלפון, נייד, फ़?ोन, मोबाइल, โทร, เบอร์`,
  ),
  'i',
);
/** These often mean something else. */
const HINT = new RegExp(
  anyOf(
    'ph, cel, ring, dial, gsm, contact, portable, handy, ruf, bel, cep',
    'anruf, appel[ael], ll[aá]m[ae], chiam[ai], zadzwo, звон',
  ),
  'i',
);
const GAP = /^\s*\)?\s*[-./·•_]?\s*\(?$/;
const [YEAR, DAY] = [String.raw`(?:19|20)\d\d`, String.raw`(?:0?[1-9]|[12]\d|3[01])`];
const HOURS = String.raw`(?:[0-3]?\d[.:][0-5]\d\.? ?- ?[0-3]?\d[.:][0-5]\d(?:\.${YEAR})?|[01]\d[03]0 ?- ?[0-2]\d[03]0)`;
/** Dates, times, spans of hours or years, IP addresses and decimals. */
const OTHER_NUMBER = new RegExp(
  String.raw`(?<![\d+]|\d[-./])(?:${YEAR}([-./])${DAY}\1${DAY}|${DAY}([-./])${DAY}\2(?:${YEAR}|\d\d)` +
    String.raw`|${HOURS}(?:/${HOURS})?` +
    String.raw`|${YEAR}(?:(?: ?- ?| )${YEAR}){1,50}|\d\d?:\d\d(?::\d\d)?|(?:(?:1?\d?\d|2[0-4]\d|25[0-5])\.){3}\d{1,3})(?![-./]?\d)` +
    String.raw`|(?<!\d|\d[-./ ])(?:[1-9]\d{0,14}\.\d\d?|(?:[1-9]\d{0,2}|0)\.\d+)(?![-. ]?\d)`,
  'g',
);
/** Where a number is dialled with no 0 before it. Elsewhere that 0 is sign enough. */
const WITHOUT_ZERO = (
  'US CN IN BR MX RU ES IT PL PT CO CL PE GR CZ DK NO SG HK HU ' +
  'EE LV LU IS MT CY QA KW OM BH TN SN CM UZ CR GT PA BO TR BY'
).split(' ') as CountryCode[];
const LONGEST_FIELD = 64;
const LENGTHS = [7, 15] as const;

export function findPhones(source: string, field: string): Match[] {
  const text = source.replace(OTHER_NUMBER, blank);
  const found: Match[] = [];
  for (const run of runsOf(text, GAP, LENGTHS[0])) {
    for (let first = 0; first < run.length; first += 1) {
      const groups = numberAt(text, run, first);
      if (groups === undefined) continue;
      // Past a run's start, only a 0 or the end of another number says that one begins.
      const goesOn = run[first - 1]?.end === found.at(-1)?.end;
      if (first > 0 && !goesOn && !beginsAnew(run, first)) continue;
      const match = judged(text, field, groups);
      if (match === undefined) continue;
      found.push(match);
      first += groups.length - 1;
    }
  }
  return found;
}

const beginsAnew = (run: readonly Group[], first: number): boolean =>
  first < 3 ||
  /^0\d/.test(run[first]?.digits ?? '') ||
  (/[\n(]/.test(run[first]?.gap ?? '') && (run[first]?.digits.length ?? 0) > 1);

const plusIn = (words: string): string => /\(?\+ ?\(?$/.exec(words)?.[0] ?? '';

/** The groups from this one on that would make one number. */
function numberAt(text: string, run: readonly Group[], first: number): Group[] | undefined {
  const stretches = stretchesOf(run, first, LENGTHS);
  const longest = stretches.at(-1);
  if (longest === undefined) return undefined;
  const isWide = (group?: Group): boolean => /\n|\s\s|\s[-/.]\s|\.\s/.test(group?.gap ?? '');
  const endsWell = (groups: readonly Group[]): boolean => {
    const next = run[first + groups.length];
    if (next === undefined) return true;
    if (digitsOf(groups).length < 10 || next.gap.trim() === '-') return false;
    // What follows is set off, or is a count, or is the next number.
    const isCount =
      (next.digits.length === 1 && (groups.at(-1)?.digits.length ?? 0) > 1) ||
      (next.digits.length === 2 && /^[a-z]{1,2}\b/.test(after(text, next)));
    const isNext = next.gap.includes('(') || digitsOf(run.slice(first, first + 20)).length > 19;
    return isCount || isNext || (isWide(next) && !groups.slice(1).every(isWide));
  };
  if (plusIn(before(text, spanOf(longest))) === '') return stretches.find(endsWell) ?? longest;
  const { isValidPhoneNumber } = phoneTools();
  const valid = stretches.filter((groups) => isValidPhoneNumber(`+${digitsOf(groups)}`));
  return valid.find(endsWell) ?? valid.at(-1) ?? longest;
}

function judged(text: string, field: string, groups: readonly Group[]): Match | undefined {
  const [span, digits] = [spanOf(groups), digitsOf(groups)];
  const [words, isClosed] = [before(text, span), groups[1]?.gap.includes(')') ?? false];
  const plus = plusIn(words).replace(/^\(/, isClosed ? '(' : '');
  const lead = plus.length || Number(isClosed && words.endsWith('('));
  const range = { start: span.start - lead, end: span.end };
  const [sure, doubtful] = [true, false].map((isSure) => ({ ...range, isSure }));

  if (/^\.\d/.test(after(text, range)) || isAmount(text, range)) return undefined;
  // In "a + 86400000" the sign adds.
  if (plus !== '' && digits.length > 7 && !(plus.endsWith(' ') && groups.length === 1)) {
    const isSum = groups.length === 2 && groups[1]?.gap === '.' && groups[1].digits.length < 3;
    return isSum ? undefined : sure;
  }
  // A field such as `reason_for_call` holds prose, and says nothing of the numbers in it.
  const isField = text.length <= LONGEST_FIELD && LABEL.test(field) && !isIdField(field);
  const isNamed = isField || LABEL.test(words);
  // Few ids are written in three groups, so the word before those decides nothing.
  if (
    followsIdWord(text, range) &&
    groups.length < 3 &&
    !/^0\d+ \d/.test(text.slice(span.start, span.end))
  )
    return undefined;
  if (isNamed) return sure;
  if (isWhole(text, range) && isIdField(field)) return undefined;
  const isHinted = HINT.test(words) || (isWhole(text, range) && HINT.test(field));

  const written = text.slice(range.start, range.end);
  if (/^(?:1[ .-])?(?:\([2-9]\d\d\) ?\d{3}[ .-]|[2-9]\d\d([.-])\d{3}\1)\d{4}$/.test(written))
    return followsIdWord(text, range) ? doubtful : sure;
  if (isHinted || LABEL.test(after(text, range))) return doubtful;
  const isInCode = /(?:#|\d[A-Za-z]+|[A-Z]{2}-?)$/.test(words) && groups.length < 3;
  if (isInCode || (groups.length === 1 && isAmongIds(text, range))) return undefined;
  if (/^0[1-9]\d{7,11}$|^00[1-9]\d{7,}$/.test(digits)) return doubtful;
  return couldBeDialled(digits, groups.length > 1, isWhole(text, range)) ? doubtful : undefined;
}

/** A bare number that fills a field is an id, and ten digits that start with 1 are a time. */
function couldBeDialled(digits: string, isGrouped: boolean, fillsField: boolean): boolean {
  if (isGrouped ? digits.length < 8 : fillsField || !/^(?:[2-9]\d{8,11}|1\d{10})$/.test(digits))
    return false;
  const { isValidPhoneNumber, parsePhoneNumberFromString } = phoneTools();
  return (
    (digits.length > 10 && isValidPhoneNumber(`+${digits}`)) ||
    WITHOUT_ZERO.some((country) => parsePhoneNumberFromString(digits, country)?.isValid())
  );
}
