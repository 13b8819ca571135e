import { after, anyOf, before, followsIdWord, isAmongIds, isAmount } from './labels.ts';
import { isDecimal, isIdField, isWhole } from './labels.ts';
import { isValidUnder } from './libraries.ts';
import { matchesOf, rangeOf, type Match, type Range } from './spot.ts';

/** In a shape, `~` is any spacing or none, and `=` is some. */
const patternOf = (shape: string): string =>
  shape
    .replaceAll('~', '[\\s.-]{0,3}')
    .replaceAll('=', '[\\s.-]{1,3}')
    .replaceAll('9', '\\d')
    .replaceAll('@', '[A-Z]');

/** Numbers that need no label: their shape, and the file of stdnum that checks them, if any does. */
const SCHEMES = Object.entries({
  'be/nn': '99=99=99=999=99',
  'br/cpf': '999~999~999~99',
  'ca/sin': '999=999=999',
  'ch/ssn': '756~9{4}~9{4}~99',
  'cl/rut': '99?\\.999\\.999-[9K]',
  'cn/ric': '9{6}~9{8}~999[9X]',
  'cz/rc': '9{6}/9{4}',
  'de/svnr': '99~9{6}~@~999',
  'es/dni': '99~999~999[ -]?@',
  'es/nie': '[XYZ]~9{7}~@',
  'fi/hetu': '9{6}[-+A]999[9A-Y]',
  'fr/nir': '[12]~99~99~9[9AB]~999~999~99',
  'gb/nino': '@@~99~99~99~[A-D]',
  'hk/hkid': '@@?9{6} ?\\([9A]\\)',
  'ie/pps': '9{7}@@?',
  'in/aadhaar': '9{4}=9{4}=9{4}',
  'in/pan': '@{3}P@9{4}@',
  'it/codicefiscale': '@{3}~@{3}~99@99~@999@',
  'kr/rrn': '9{6}=9{7}',
  'mx/curp': '@{4}9{6}[HM]@{5}[9A-Z]9',
  'no/fodselsnummer': '9{6}~9{5}',
  'pl/pesel': '9{11}',
  'se/personnummer': '(?:99)?9{6}[-+]9{4}',
  'tr/tckimlik': '9{11}',
  'tw/natid': '@[12]9{8}',
  'za/idnr': '9{6}~9{4}~[01]8~9',
}).map(([scheme, shape]) => ({ scheme, shape: patternOf(shape) }));

const EXACT = SCHEMES.map(({ scheme, shape }) => ({ scheme, is: new RegExp(`^${shape}$`, 'i') }));
const [OPENS, CLOSES] = [
  String.raw`(?<![A-Za-z\d]|\d[.-])`,
  String.raw`(?![A-Za-z\d]|[.-]\d| \d{4}\b)`,
];
const SHAPED = new RegExp(
  `${OPENS}(?:${SCHEMES.map(({ shape }) => shape).join('|')})${CLOSES}`,
  'gi',
);

const LABEL = new RegExp(
  anyOf(
    `ssn, itin, nhs, dni, cpf, curp, cuil, insee, bsn, hetu, pesel, ahv, cpr-n[a-z]+,
    nric, hkid, cnic, tckn, oib, ktp, cccd, ppsn?, ni (?:number|no), my id number,
    (?:national|personal|tax|taxpayer|citizen|resident|government|state|emirates) ?(?:id|identity|identification),
    national insurance, social (?:security|insurance), tax file, id card, identity (?:card|number|no),
    driv(?:er|ing)['’]?s? licen[cs]e, medicare, my ?number card, s[ée]curit[ée] sociale, sécu,
    carte d['’]identité, seguridad social, c[ée]dula, identidade, ss ?#, my social, jmbg, emšo, nik, инн, снилс,
    жсн, иин, іпн, рнокпп, егн, пинфл, αφμ, αμκα`,
    `passport, passeport, pasaporte, passaporte, passaporto, paspoort, paszport, reisepass, passnummer,
    ausweis, steuer-?id, steuernummer, versicherungsnummer, codice fiscale, burgerservicenummer,
    rijksregister, personnummer, fødselsnummer, henkilötunnus, rodné číslo, kimlik, aadhaa?r, паспорт,
    身份证, 身分證, 身份證, 护照, 護照, マイナンバー, 個人番号, パスポート, 주민\\s?(?:등록)?번호, 여권, आधार,
    الهوية, الرقم القومي, جواز, کد ملی, תעודת זהות, บัตรประชาชน`,
  ) + String.raw`[^\d!?;]{0,28}$`,
  'i',
);
/** In small letters these are ordinary words, unless they name a field. */
const INITIALS =
  /\b(?:SIN|NAS|NI[EFKNR]|NINO|TIN|PAN|RG|RUT|NSS|CPR|CNP|AVS|TFN|UTR|IdNr)\b[^\d!?;]{0,16}$/;
const LABELLED =
  /(?:(?<![A-Za-z])(?:[A-Z]{1,3}[ -]|[A-Za-z]{1,6}))?\d[A-Za-z\d]*(?:[^\S\n]{0,3}(?:[-./+№]|номер|No\.?)?[^\S\n]{0,2}(?:\d[A-Za-z\d]*|[A-Z]\b)){0,20}/g;
const DATE = /^(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:\d\d){1,2})(?:$|[T ])/;

export function findNationalIds(text: string, field: string): Match[] {
  const isField = LABEL.test(field) || INITIALS.test(field.toUpperCase());
  const isNamedBy = (words: string): boolean =>
    isField || LABEL.test(words) || INITIALS.test(words);
  const labelled = matchesOf(LABELLED, text).flatMap((match) => {
    const range = rangeOf(match);
    if (!/^(?:\D*\d){4}/.test(match[0]) || match[0].length < 6 || DATE.test(match[0])) return [];
    // The letters that it starts with may be its label, as in "DNI 12345678".
    const words = before(text, { ...range, start: range.start + match[0].search(/\d/) });
    if (!isNamedBy(words) || followsIdWord(text, range) || isAmount(text, range)) return [];
    const isLabel = /^(?:[A-Z]{3}|ID|N[OR])[ -]/.test(match[0]) || !isNamedBy(before(text, range));
    const label = isLabel ? match[0].search(/(?<=^[A-Z]+[ -])|\d/) : 0;
    return { start: range.start + label, end: range.end, isSure: true };
  });
  const shaped = matchesOf(SHAPED, text).flatMap((match) =>
    isValid(match[0]) && standsAlone(text, field, rangeOf(match))
      ? { ...rangeOf(match), isSure: false }
      : [],
  );
  return [...labelled, ...shaped];
}

function isValid(written: string): boolean {
  if (isDecimal(written)) return false;
  const compact = written.toUpperCase().replace(/[\s./()]|-(?!\d{3}\w$)/g, '');
  return EXACT.some(({ scheme, is }) => is.test(written) && isValidUnder(scheme, compact));
}

/** A checksum lets one number in ten or in a hundred through, so one that is named otherwise stays. */
function standsAlone(text: string, field: string, range: Range): boolean {
  const written = text.slice(range.start, range.end);
  const isBare = /^\d{1,15}$/.test(written);
  if (isWhole(text, range)) return !isBare && !(isIdField(field) && /^[\d-]+$/.test(written));
  if (/\d[ +]$/.test(before(text, range)) && /^[\d ]+$/.test(written)) return false;
  return !isAmount(text, range) && !(isBare ? isAmongIds : followsIdWord)(text, range);
}

const SSN_LABEL = /\b(?:ssn|social security|tax id)\b|\bss ?#/i;
const SSN = /(?<![\d-])(\d{3})([\s.-]{0,3})(\d\d)([\s.-]{0,3})(\d{4})(?!-?\d)/g;

export function findSsns(text: string, field: string): Match[] {
  return matchesOf(SSN, text).flatMap((match) => {
    const [range, [written, , first, , second]] = [rangeOf(match), match];
    const words = before(text, range);
    if (SSN_LABEL.test(`${field}; ${words}`))
      return followsIdWord(text, range) ? [] : { ...range, isSure: true };
    const isIssued = !/^(?:000|666|9)|\D00\D|0000$/.test(written);
    const isInLonger = /[\d+][ .]?$/.test(words) && first !== '-';
    if (!isIssued || first === '' || second === '' || isInLonger) return [];
    if (isWhole(text, range) && isIdField(field)) return [];
    const isApart = !followsIdWord(text, range) && !/^[A-Za-z]/.test(after(text, range));
    return { ...range, isSure: first === '-' && second === '-' && isApart };
  });
}
