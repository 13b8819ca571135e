import { matchesOf, type Match } from './spot.ts';

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[^-]|-(?!----)){0,16384}(?:-----END [A-Z ]{1,40}-----)?/g;
const PREFIXED =
  /(?:(?<![\w-])|(?<=\\[nrt]|[A-Za-z]-))(?:(?:AKIA|ASIA)[A-Z\d]{16}\b|gh[pousr]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|whsec_[\w+/=]{20,}|xox[abeprs]-[\w-]{10,}|AIza[\w-]{35}|(?:hf|npm|gsk|shpat)_[A-Za-z\d]{30,}|SG\.[\w-]{22}\.[\w-]{43}|ya29\.[\w-]{30,})|(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g;
/** These end with a group, which is the secret. */
const IN_CONTEXT = [
  /(?<![\w-])(sk-[\w-]{20,})/g,
  /\b(?:Bearer|Authorization["']?: ["']?(?:Basic|[Tt]oken)) ([\w.~+/-]{15,}[\w=]=?)/g,
];
const IN_URL = /:\/\/[^\s:/@]{0,128}:([^\s/@]{1,256})(?=@)/g;

const NAME =
  'pass(?:word|wd|phrase|code)|secret|(?:api|access|private|secret)[ _-]?key|(?:access|auth|refresh|api)[ _-]?token|' +
  'passwort|kennwort|mot de passe|contraseña|senha|wachtwoord|hasło|lösenord|şifre[a-z]{0,2}|пароль|パスワード|密码|密碼|비밀번호|كلمة (?:المرور|السر)';
const LINK = String.raw`["']?(?: {0,3}[:=]| (?:is|was|ist|lautet|est|es|é|è|to)\b:?| é|[は是为는])\s{0,3}`;
const LABELLED = new RegExp(
  String.raw`(?:${NAME})(?<link>${LINK})(?<quote>["'“„«]?)(?<value>[^\s"'<[{=\0][^\s"'”“»\0]{2,255}[^\s"'”“».,;)\0])`,
  'gi',
);
/** Labels that often name something else. */
const LOOSELY_LABELLED =
  /\bpin(?: code| number)?(?: ?[:=]| is) ?(\d{4,8})\b|(?:token|\bpwd?|\bpass)["']?(?: ?[:=]| is) ?["']?(?=[\w.+/-]{0,40}\d)(?=\d{0,40}[a-z])([\w+/!@#-]{8,256}=*)(?![\w.(])/gi;
const PHRASE = new RegExp(
  `(?:${NAME})(?: is|(?<=phrase)["']? ?[:=]) ?["“]([^"”\\n ]{1,64} [^"”\\n]{1,128})(?=["”])`,
  'gi',
);
/** As in "password hunter22" and "my password for the shop is hunter22". */
const IN_PASSING =
  /password(?: (?:for|on|of) [^\n]{1,40}? is)? (?=[^\s\d]{0,40}\d)(?=\d{0,40}[a-z])([\w!@#$%^&*+-]{6,64})(?![\w(])/gi;
const FIELD = new RegExp(`(?:^|\\s)(?:${NAME}|pwd)$`, 'i');
/** Nearly every text is done with after this one search. */
const ANY_SIGN = new RegExp(
  `${NAME}|token|\\bpin\\b|\\bpw|pass|-----B|://[^\\s/@]{1,400}@|Bearer|Authoriz|AKIA|ASIA|AIza|eyJ|SG\\.|ya29|sk-|xox|glpat|(?:gh.|pat|k_live|k_test|whsec|hf|npm|gsk)_`,
  'i',
);

/** What is said of a password, or stands in its place in code. */
const NO_PASSWORD =
  /^(?:true|false|null|none|undefined|string|number|boolean|wrong|incorrect|correct|invalid|valid|reset|empty|blank|strong|short|secure|unknown|hidden|right|forgotten|stolen|broken|always|still|never|there|[*•x.]+|\w+(?:ed|ing|less|ble|ful|ly|ive|ous|ent))$/i;

/** Tells "password: hunter2" from "password: required". */
const isNoWord = (value: string): boolean =>
  /[\d_!@#$%^&+=]|[a-z][A-Z]/.test(value) && /[a-z\d]/i.test(value);

const endOf = ({ index, 0: whole }: RegExpExecArray, value: string, isSure = true): Match => ({
  start: index + whole.length - value.length,
  end: index + whole.length,
  isSure,
});

export function findSecrets(text: string, field: string): Match[] {
  if (text.length >= 4 && FIELD.test(field) && !/^(?:true|false|null|\*+)$/.test(text))
    return [{ start: 0, end: text.length, isSure: true }];
  if (!ANY_SIGN.test(text)) return [];
  const all = (pattern: RegExp): RegExpExecArray[] => matchesOf(pattern, text);
  const known = [PRIVATE_KEY, PREFIXED].flatMap(all).map((match) => endOf(match, match[0]));
  const byContext = [
    ...IN_CONTEXT.flatMap(all).filter(([, value = '']) => isNoWord(value)),
    ...all(IN_URL).filter(([, value = '']) => !/^(?:\$?\{.*\}|%s|<.*>)$/.test(value)),
  ].map((match) => endOf(match, match[1] ?? ''));
  const byLabel = [
    ...all(LABELLED).flatMap((match) => labelled(text, match)),
    ...[LOOSELY_LABELLED, PHRASE, IN_PASSING]
      .flatMap(all)
      .map((match) => endOf(match, match[1] ?? match[2] ?? '', false)),
  ];
  // A key of a known form is told more exactly by its form than by its label.
  const starts = new Set([...known, ...byContext].map(({ start }) => start));
  return [...known, ...byContext, ...byLabel.filter(({ start }) => !starts.has(start))];
}

function labelled(text: string, match: RegExpExecArray): Match[] {
  const { link = '', quote = '', value: written = '' } = match.groups ?? {};
  const { start } = endOf(match, written);
  // In a script with no spaces, the sentence goes straight on.
  const value = written.replace(/(?<=[!-~]{4})[\u3000-\ud7af].*/, '');
  const range = { start, end: start + value.length };
  const rest = text.slice(range.end, range.end + 3);
  if (/^(?:\$[({]|\$[A-Z_]+$|%\(|MASKED_SECRET)/.test(value)) return [];
  if (quote === '' && /[:=]/.test(link) && isCode(value, link, rest)) return [];
  if (value.length >= 6 && isNoWord(value)) return [{ ...range, isSure: !link.includes(' to') }];

  const isLast = quote === '' ? /^\.?(?:$|\r?\n)|^\. /.test(rest) : /^["'”“»]/.test(rest);
  const isWord = /^[a-z]{6,}$/i.test(value) && (quote !== '' || /^(?:[:=]| is\b)/.test(link));
  const isPassword = /^pass/i.test(match[0]) && isWord && isLast && !NO_PASSWORD.test(value);
  return isPassword || /^[a-z]*\d{2,}$/.test(value) ? [{ ...range, isSure: false }] : [];
}

/** `password = read_password()` and `apiKey: config.apiKey` name a secret, and are not one. */
function isCode(value: string, link: string, rest: string): boolean {
  const [name = ''] = /^[A-Za-z_$]+(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)*/.exec(value) ?? [];
  if (/^[([<]/.test(value.slice(name.length))) return name.length > 2;
  if (name !== value) return false;
  if (/[.:>]|(?:secret|access|api)_?key$/i.test(name)) return true;
  if (/^[A-Z][a-z]/.test(name)) return /Str(?:ing)?$/.test(name);
  const isNamesake = /passw|secret|key|token/i.test(name) && rest.startsWith(',');
  return isNamesake || /^ +=/.test(link) || /^(?:;|,\r?\n| ?[})])/.test(rest);
}
