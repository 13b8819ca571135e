import { before } from './labels.ts';
import { ibanTools } from './libraries.ts';
import { matchesOf, type Match } from './spot.ts';

const GAP = String.raw`[\s.·_/-]{0,8}`;
/** A country, two check digits and the least that follows. Straight after a word, only capitals start one. */
const START = new RegExp(
  String.raw`(?:(?<![A-Za-z\d])|(?<=iban|IBAN)|(?<=[a-z]{3})(?=[A-Z]{2}))([A-Za-z]${GAP}[A-Za-z])(?=(?:${GAP}\d){2}(?:${GAP}[A-Za-z\d]){11})`,
  'g',
);
const NEXT = new RegExp(`${GAP}([A-Za-z\\d])`, 'y');

/** Each country's IBAN has one length, so what follows it does not matter. */
export function findIbans(text: string, field: string): Match[] {
  return matchesOf(START, text).flatMap(({ index: start, 1: letters = '' }) => {
    const { countrySpecs, validateIBAN, ValidationErrorsIBAN: Errors } = ibanTools();
    const length = countrySpecs[letters.replace(/[^a-z]/gi, '').toUpperCase()]?.chars;
    if (length === undefined) return [];

    let [iban, end] = ['', start];
    while (iban.length < length) {
      NEXT.lastIndex = end;
      const next = NEXT.exec(text)?.[1];
      if (next === undefined) return [];
      [iban, end] = [iban + next.toUpperCase(), NEXT.lastIndex];
    }
    if (/^[\da-f]{32}/i.test(text.slice(start, start + 32))) return [];

    const errors = validateIBAN(iban).errorCodes.filter(
      (error) => error !== Errors.WrongAccountBankBranchChecksum,
    );
    if (errors.length === 0) return { start, end, isSure: true };
    const isMistyped = errors.every((error) => error === Errors.WrongIBANChecksum);
    const isNamed = /iban/i.test(`${field} ${before(text, { start, end })}`);
    return isMistyped && isNamed ? { start, end, isSure: false } : [];
  });
}
