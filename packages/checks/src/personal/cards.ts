import {
  anyOf,
  before,
  codesAfter,
  followsIdWord,
  isDecimal,
  isIdField,
  isNear,
  isWhole,
} from './labels.ts';
import { digitsOf, runsOf, spanOf, stretchesOf, type Group } from './runs.ts';
import type { Match } from './spot.ts';

const LABEL = new RegExp(
  anyOf(
    `cards?, cc, pan, visa, amex, maestro, cb, cartes?, carta, cart[aã]o, kart[aąyı]?, kartu, kort, thẻ`,
    `mastercard, creditcard, cardnum, karte, kaart, kortnum, tarjeta, карт, κάρτ, カード, 卡, 카드,
    بطاق, کارت, כרטיס, कार्ड, บัตร`,
  ),
  'i',
);
const GAP = /^\s*(?:[^\s\p{L}\d\0]\s*){0,3}$/u;
/** The first digits and the lengths that the card schemes give out. */
const ISSUED =
  /^(?:4\d{12}(?:\d{3}){0,2}|(?:5[1-5]|2[2-7]|3[05689]|8[126]|9[78])\d{14}|3[47]\d{13}|3[0689]\d{12}|(?:5[06-8]|6\d)\d{14,17})$/;
const PRINTED = /^(?:4 4 4 [1-4]|4 4 4 4 [1-3]|4 6 [45])$/;
/** A security code needs no label after its card and the expiry date. */
const CODE_BEHIND =
  /^(?:\D{1,14}[01]?\d\W{1,3}(?:20)?\d\d[\s|,;:/]{1,3}(\d{3,4})|[\s|,;:/]{1,3}(?:(?:code|код)\W{1,3})?(\d{3}))(?![.,/-]?\d|\w)/i;
/** An expiry date and a security code. */
const MOST_DIGITS_BESIDE = 10;

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place += 1) {
    const digit = Number(digits[digits.length - 1 - place]);
    sum += place % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0);
  }
  return sum % 10 === 0;
}

const isCard = (digits: string): boolean => ISSUED.test(digits) && passesLuhn(digits);

/** Every stretch of a run is tried, since a date or an amount may stand on either side of a card. */
export function findCards(text: string, field: string): Match[] {
  if (isDecimal(text)) return [];
  const found: Match[] = [];
  for (const run of runsOf(text, GAP, 13)) {
    const whole = spanOf(run);
    const isNamed = LABEL.test(field) || isNear(LABEL, text, whole);
    if (run.length === 1 && !isNamed && isWhole(text, whole) && isIdField(field)) continue;
    const setting = { text, isNamed, run, length: digitsOf(run).length };
    for (const [first, group] of run.entries()) {
      if (isNamed && holdsCard(group.digits)) found.push({ ...spanOf([group]), isSure: false });
      for (const groups of stretchesOf(run, first, [13, 19])) {
        const verdict =
          groups.length === 1 ? ofUnbroken(group, setting) : ofGroups(groups, setting);
        if (verdict !== 'no') found.push({ ...spanOf(groups), isSure: verdict === 'sure' });
      }
    }
    if (isNamed && (found.at(-1)?.end ?? 0) <= whole.start && isMistyped(setting))
      found.push({ ...whole, isSure: false });
  }
  const codes = found.flatMap(({ end }) => {
    const [behind = '', dated, code = dated] = CODE_BEHIND.exec(text.slice(end, end + 40)) ?? [];
    const last = end + behind.length;
    return code === undefined ? [] : { start: last - code.length, end: last, isSure: false };
  });
  return [...found, ...codes];
}

interface Setting {
  readonly text: string;
  /** A word or the field says that it is a card. */
  readonly isNamed: boolean;
  readonly run: readonly Group[];
  /** The run's digits. */
  readonly length: number;
}

type Verdict = 'sure' | 'doubtful' | 'no';

function ofUnbroken(group: Group, { text, isNamed }: Setting): Verdict {
  const { digits, gap } = group;
  if (!isCard(digits)) return isNamed && passesLuhn(digits) ? ofNamed(text, group) : 'no';
  if (isNamed) return 'sure';
  const words = before(text, group);
  // The places of a fraction, which has 17 digits at most. A line may start with a list's number.
  if (gap === '.' && /(?:[^\d\n]\d|^0)\.$/.test(words)) return 'no';
  if (!followsIdWord(text, group)) return 'sure';
  // One order number in ten passes the checksum, and so does one bar code in ten.
  return digits.length === 13 && /ean|sku|item|product/i.test(words) ? 'no' : 'doubtful';
}

const ofNamed = (text: string, group: Group): Verdict =>
  followsIdWord(text, group) || group.digits.length < 15 ? 'no' : 'doubtful';

function ofGroups(groups: readonly Group[], { isNamed, run, length }: Setting): Verdict {
  const digits = digitsOf(groups);
  if (!isCard(digits)) return 'no';
  const gaps = groups.slice(1).map(({ gap }) => gap.trim());
  const isAlone = groups.length === run.length;
  const sizes = groups.map((group) => group.digits.length);
  if (PRINTED.test(sizes.join(' ')))
    return isNamed || isAlone || !gaps.join('').includes(',') ? 'sure' : 'no';

  // Decimals, dates and lists also come in groups.
  const isEven = gaps.length > 1 && gaps.every((gap) => gap === gaps[0] && !gap.includes(','));
  if (!isEven && !gaps.every((gap) => /^-*$/.test(gap))) return 'no';
  if (isNamed && isAlone) return 'sure';
  if (digits.length !== 15 && digits.length !== 16) return 'no';
  const isAtAnEnd = groups[0] === run[0] || groups.at(-1) === run.at(-1);
  const isLikely = isNamed || sizes.every((size) => size % 4 === 0);
  return isLikely || (isAtAnEnd && length <= digits.length + MOST_DIGITS_BESIDE)
    ? 'doubtful'
    : 'no';
}

/** With its expiry date or code typed straight before or after it. */
const holdsCard = (digits: string): boolean =>
  digits.length > 16 &&
  digits.length <= 16 + MOST_DIGITS_BESIDE &&
  [digits.slice(0, 16), digits.slice(0, 15), digits.slice(-16)].some(isCard);

/** One wrong digit leaves the number easy to work out. */
const isMistyped = ({ run }: Setting): boolean =>
  run.length === 4 && run.every(({ digits }) => digits.length === 4) && ISSUED.test(digitsOf(run));

export const findSecurityCodes = codesAfter(
  anyOf(
    `cv[vcn], csc, ccv, cv2, (?:security|card verification) (?:code|number|value),
    (?:digits|code|numbers?) on (?:the )?(?:back|front)`,
    `prüf(?:nummer|ziffer), sicherheitscode, cryptogramme, code de sécurité, c[oó]digo de segur, codice di sicurezza,
    beveiligingscode, kod bezpieczeństwa, güvenlik kodu, kode keamanan, код безопасности, 安全[码碼],
    セキュリティー?コード, 보안 ?코드, رمز الأمان`,
  ),
  String.raw`\d{3,4}`,
);
