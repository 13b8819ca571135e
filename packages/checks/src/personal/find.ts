import { findEmails, findIps } from './addresses.ts';
import { findCards, findSecurityCodes } from './cards.ts';
import { findIbans } from './ibans.ts';
import { wordsOf } from './labels.ts';
import { findNationalIds, findSsns } from './national-ids.ts';
import { findPhones } from './phones.ts';
import { plainOf, unescapedOf, unmarkedOf } from './plain.ts';
import { findSecrets } from './secrets.ts';
import { blank, joined, without, type Detector, type PersonalKind, type Spot } from './spot.ts';

export { PERSONAL_KINDS, type PersonalKind } from './spot.ts';

type Step = readonly [PersonalKind, Detector];

/** Each reads what those before it have left. */
const OF_ANY_TEXT: readonly Step[] = [['email', findEmails]];
const OF_ANY_DIGITS: readonly Step[] = [
  ['iban', findIbans],
  ['ip', findIps],
  ['card', findSecurityCodes],
];
const OF_NUMBERS: readonly Step[] = [
  ['card', findCards],
  ['ssn', findSsns],
  ['national_id', findNationalIds],
  ['phone', findPhones],
];
/** The digits within a UUID or a hash are no number. */
const HASH =
  /\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d{0,63}[a-f])(?:[\da-f]{24}|[\da-f]{32,128}))\b/gi;

/**
 * Where a text holds values of these kinds, in order and never overlapping. `field` is the JSON key
 * that held the text: `phone` vouches for bare digits, `order_id` protects them.
 */
export function spotPersonal(source: string, kinds: readonly PersonalKind[], field = ''): Spot[] {
  if (source.length < 3 || kinds.length === 0) return [];
  const [label, plain] = [wordsOf(field), plainOf(source)];
  // Both ways, since markup may part a value from its label, and may also hold a value or be part of one.
  const view = unmarkedOf(plain.text);
  const unmarked = view.text === plain.text ? [] : search(view.text, kinds, label);
  // What reads as a tag or a cell may be code, as in `cat secret | base64`.
  const isProse =
    unmarked.length > 0 && !/^[^|\n]+\|/m.test(plain.text) && /<\/|[*`|]/.test(plain.text);
  const spots = unmarked.map((spot) => view.back({ ...spot, isSure: spot.isSure && isProse }));
  return joined([...spots, ...search(plain.text, kinds, label)]).map((spot) => plain.back(spot));
}

function search(source: string, kinds: readonly PersonalKind[], label: string): Spot[] {
  // A password may hold what reads as an escape, so secrets come first.
  const secrets = kinds.includes('secret') ? joined(findSecrets(source, label)) : [];
  const spots = secrets.map((match): Spot => ({ ...match, kind: 'secret' }));

  const view = unescapedOf(without(source, secrets));
  let { text } = view;
  function take(steps: readonly Step[]): void {
    for (const [kind, detect] of steps) {
      const matches = kinds.includes(kind) ? detect(text, label) : [];
      if (matches.length === 0) continue;
      const found = joined(matches);
      for (const match of found) spots.push(view.back({ ...match, kind }));
      text = without(text, found);
    }
  }
  take(OF_ANY_TEXT);
  if (/\d/.test(text)) take(OF_ANY_DIGITS);
  if (/\d(?:\D{0,24}\d){3}/.test(text)) {
    text = text.replace(HASH, blank);
    take(OF_NUMBERS);
  }
  return spots;
}

/** The values that a text surely holds. Each is a substring of it. */
export function findPersonal(
  text: string,
  kinds: readonly PersonalKind[],
  field = '',
): { kind: PersonalKind; value: string }[] {
  return spotPersonal(text, kinds, field)
    .filter(({ isSure }) => isSure)
    .map(({ kind, start, end }) => ({ kind, value: text.slice(start, end) }));
}
