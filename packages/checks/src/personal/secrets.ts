import { anyOf, codesAfter, followsIdWord } from './labels.ts';
import { endOf, matchesOf, type Match } from './spot.ts';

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

const PASSWORD =
  'pass(?:word|wd|phrase|code)|passwort|kennwort|mot de passe|contrase[nñ]a|senha|wachtwoord|has[łl]o|heslo|lösenord|' +
  'passord|adgangskode|salasana|parola|jelszó|şifre[a-z]{0,2}|kata (?:sandi|laluan)|mật khẩu|пароль|κωδικός πρόσβασης|' +
  'パスワード|密码|密碼|비밀번호|كلمة (?:المرور|السر)|رمز عبور|סיסמה|पासवर्ड|รหัสผ่าน';
const NAME = `${PASSWORD}|secret|(?:api|access|private|secret)[ _-]?key|(?:access|auth|refresh|api)[ _-]?token`;
const PIN = anyOf(
  `pin, otp, puk, 2fa, passcode, (?:one.time|verification|authentication|access|login|sms) code,
  code (?:secret|confidentiel), c[oó]digo de verifica[a-zçãó]+, пин`,
  `geheim(?:zahl|nummer), bestätigungscode, pincode, код подтверждения, 暗証番号, 認証コード, 验证码, 驗證碼, 인증번호`,
);
const findPins = codesAfter(PIN, String.raw`\d{4,8}|\d{3}[ -]\d{3}|\d(?: \d){3,5}`);
const LINK = String.raw`["']?(?: {0,3}[:=]| value=| (?:is|was|ist|lautet|est|es|é|è|to)\b:?| é|[は是为는])[\s:]{0,4}`;
const LABELLED = new RegExp(
  String.raw`(?:${NAME})(?<link>${LINK})(?<quote>["'“„«]?)(?<value>[^\s"'<[{=\0][^\s"'”“»\0]{2,255}[^\s"'”“».,;)\0])`,
  'gi',
);
/** Labels that often name something else. */
const LOOSELY_LABELLED =
  /(?:token|(?<![a-z])(?:pwd?|pass|sid)|sess(?:ion)?_?id|_(?:key|auth))["']?(?: ?[:=]| is) ?["']?(?=[\w.+/-]{0,40}\d)(?=\d{0,40}[a-z])([\w+/!@#-]{8,256}=*)(?![\w.(])/gi;
/** A header's cookies, and a password on a command line. */
const IN_A_REQUEST =
  /\bcookie["']?: ?["']?([\w.-]{1,64}=[^\r\n"'\0]{8,})|(?:\s(?:-u|--user)[ =]?["']?[^\s:]{1,64}:|\bmysql\w* [^\n]{0,80}?-p)(?![$<{]|\d{1,5}\b)([^\s"']{4,256})/gi;
const PHRASE = new RegExp(
  `(?:${NAME})(?: is|(?<=phrase)["']? ?[:=]) ?["“]([^"”\\n ]{1,64} [^"”\\n]{1,128})(?=["”])`,
  'gi',
);
/** Letters and digits together, a few words on: "my password for the shop is hunter22". */
const IN_PASSING = new RegExp(
  String.raw`(?:${PASSWORD})(?:[ ,:()-]{1,3}[^\0-@[-\x60{-~]{1,15}){0,6}?(?:[ ,:)-]{1,3}|\s{1,4}| [=-]> )(?=[^\s\d]{0,40}\d)(?=\d{0,40}[a-zа-я])` +
    String.raw`([\wà-žа-я][\wà-žа-я!@#$%^&*+?-]{5,63})(?![\w(/@-]|\.\w)`,
  'gi',
);
/** Three words or more, none of which a sentence about a password would have. */
const IN_WORDS = new RegExp(
  String.raw`pass(?:word|phrase)(?: is:?|:) (?![a-z]+(?:ed|ing|ly)\b)((?:(?!(?:an?|the|and|but|or|so|yet|not?|too|very|to|of|in|on|at|for|from|with|as|if|is|are|was|be|i|it|my|me|you|your|this|that|now|still|when|because|since|though|please|can|will|must|should|do|does|has|have)\b)[a-z]{2,20}\b(?!['’]) ?){3,12})(?<! )`,
  'gi',
);
const FIELD = new RegExp(`(?:^|\\s)(?:${NAME}|pwd)$`, 'i');
const LOOSE_FIELD = /\b(?:pass|pw|cookie)$/i;
/** Nearly every text is done with after this one search. */
const ANY_SIGN = new RegExp(
  `${NAME}|token|pw|pass|sid\\b|sess|_key|_auth|cookie|\\s--?u|mysql|-----B|://[^\\s/@]{1,400}@|Bearer|Authoriz|AKIA|ASIA|AIza|eyJ|SG\\.|ya29|sk-|xox|glpat|(?:gh.|pat|k_live|k_test|whsec|hf|npm|gsk)_`,
  'i',
);

/** What is said of a password, or stands in its place in code. */
const NO_PASSWORD =
  /^(?:true|false|null|none|undefined|string|number|boolean|wrong|incorrect|correct|invalid|valid|reset|empty|blank|strong|short|secure|unknown|hidden|right|forgotten|stolen|broken|description|always|still|never|there|[*•x.]+|\w+(?:ed|ing|less|ble|ful|ly|ive|ous|ent))$/i;

/** Tells "password: hunter2" from "password: required". */
const isNoWord = (value: string): boolean =>
  /[\d_!@#$%^&+=]|[a-z][A-Z]/.test(value) && /[a-z\d]/i.test(value);

export function findSecrets(text: string, field: string): Match[] {
  if (text.length >= 4 && FIELD.test(field) && !/^(?:true|false|null|\*+)$/.test(text))
    return [{ start: 0, end: text.length, isSure: true }];
  const hasDigit = /\d/.test(text);
  if (hasDigit && text.length >= 8 && LOOSE_FIELD.test(field) && /[a-z]/.test(text))
    return [{ start: 0, end: text.length, isSure: false }];
  const pins = hasDigit ? findPins(text, field) : [];
  if (!ANY_SIGN.test(text)) return pins;
  const all = (pattern: RegExp): RegExpExecArray[] => matchesOf(pattern, text);
  const known = [PRIVATE_KEY, PREFIXED].flatMap(all).map((match) => endOf(match, match[0]));
  const byContext = [
    ...IN_CONTEXT.flatMap(all).filter(([, value = '']) => isNoWord(value)),
    ...all(IN_URL).filter(([, value = '']) => !/^(?:\$?\{.*\}|%s|<.*>)$/.test(value)),
  ].map((match) => endOf(match, match[1] ?? ''));
  const byLabel = [
    ...all(LABELLED).flatMap((match) => labelled(text, match)),
    ...[LOOSELY_LABELLED, IN_A_REQUEST, PHRASE, IN_PASSING, IN_WORDS]
      .flatMap(all)
      .map((match) => endOf(match, match[1] ?? match[2] ?? '', false))
      .filter((match) => !followsIdWord(text, match)),
    ...pins,
  ];
  // A key of a known form is told more exactly by its form than by its label.
  const starts = new Set([...known, ...byContext].map(({ start }) => start));
  return [...known, ...byContext, ...byLabel.filter(({ start }) => !starts.has(start))];
}

function labelled(text: string, match: RegExpExecArray): Match[] {
  const { link = '', quote = '', value: written = '' } = match.groups ?? {};
  const { start } = endOf(match, written);
  // In a script with no spaces, the sentence goes straight on.
  const value = written.replace(/(?<=[!-~]{4})(?:[\u3000-\ud7af]|<\/[a-z]|<br\b).*|^&lt;.*/, '');
  const range = { start, end: start + value.length };
  const rest = text.slice(range.end, range.end + 3);
  if (/^(?:$|\$[({]|\$[A-Z_]+$|%\(|MASKED_SECRET)/.test(value)) return [];
  if (quote === '' && /[:=]/.test(link) && isCode(value, link, rest)) return [];
  if (value.length >= 6 && isNoWord(value)) return [{ ...range, isSure: !link.includes(' to') }];

  const isLast = quote === '' ? /^(?:\.| :)?(?:$|\r?\n)|^\. /.test(rest) : /^["'”“»]/.test(rest);
  const isWord = /^[a-z]{6,}$/i.test(value) && (quote !== '' || /^(?:[:=]| :| is\b)/.test(link));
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
