import { exact, shifted } from './numerals.ts';

const DIGITS = [
  '〇零영',
  '一壹壱일',
  '二两兩贰貳弐이',
  '三叁參삼',
  '四肆사',
  '五伍오',
  '六陆陸육',
  '七柒칠',
  '八捌팔',
  '九玖구',
];
const SMALL: Readonly<Record<string, number>> = {
  十: 1,
  拾: 1,
  십: 1,
  百: 2,
  佰: 2,
  백: 2,
  千: 3,
  仟: 3,
  천: 3,
};
const LARGE: Readonly<Record<string, number>> = {
  万: 4,
  萬: 4,
  만: 4,
  亿: 8,
  億: 8,
  억: 8,
  兆: 12,
  조: 12,
};

const HAN_DIGIT = '[〇零一壹壱二两兩贰貳弐三叁參四肆五伍六陆陸七柒八捌九玖]';
const HAN_SCALE = '[十拾百佰千仟万萬亿億兆]';
const HANGUL_SCALE = '[십백천만억조]';
const ARABIC = '\\d{1,12}(?:,\\d{3}){0,4}(?:\\.\\d{1,12})?';

const NUMERAL = new RegExp(
  [
    // 1億2,500万 and 3만 5천. The 千 of 千克 belongs to the unit.
    `(?<![\\d.,])(?:${ARABIC} ?(?:${HAN_SCALE}(?![克米瓦卡])|${HANGUL_SCALE}(?![각건])){1,3}(?: (?=\\d[\\d,]{0,4}[십백천만억원]))?){1,8}(?:${ARABIC})?`,
    `(?:${HAN_DIGIT}|${HAN_SCALE}(?![克米瓦卡]|(?<=[百千])分[之比])){1,32}(?:[点點]${HAN_DIGIT}{1,12}(?!${HAN_SCALE}?[十分刻])${HAN_SCALE}{0,2})?`,
    `(?<!\\p{L})(?:[일이삼사오육칠팔구]?${HANGUL_SCALE} ?){1,12}[일이삼사오육칠팔구]?(?= ?(?:원|달러|유로|엔|퍼센트|개월))`,
  ].join('|'),
  'gu',
);

/** 5-10万 starts at 5万. */
const RANGE = /(?<![\d.,])(\d\d?(?:\.\d)?)([-–~〜至到]\d{1,3}(?:\.\d)?)([万萬亿億만억])/g;

/** What a lone numeral counts, where it is not part of a word such as 四川 or 百货. */
const MEASURE =
  /^(?:[元円块塊圆圓%折割天年月号號歳岁秒週周]|[个個ヶかカ](?:月|工作日|星期)|日(?![中子])|分[钟鐘間之の]|小[时時]|時間|営業日|工作日|公[斤里]|美元|欧元|歐元|ドル|ユーロ|キロ|千[克米])/;
const COUNTER = /^(?:[个個件人名台次回本枚张張箱位条條份倍つ時时点點分日]|[^\p{sc=Han}]|$)/u;
/** Words and sayings that are made of numerals. */
const IDIOM = /^(?:[万萬]一|千[万萬]|一一|三三两两|七七八八|一五一十|[陆陸參拾伍肆零兆])$/;

/** The text with Chinese, Japanese and Korean numerals in digits: 二千四百八十 as 2480, and 1.5万 as 15000. */
export function withoutHanNumerals(source: string): string {
  if (!/[\p{sc=Han}\p{sc=Hangul}]/u.test(source)) return source;
  const isChinese = !/[\p{sc=Hira}\p{sc=Kana}\p{sc=Hangul}円]/u.test(source);
  const text = source.replace(RANGE, '$1$3$2$3');
  return text.replace(NUMERAL, (run: string, at: number) => {
    const [before, after] = [
      text.slice(Math.max(0, at - 3), at),
      text.slice(at + run.length, at + run.length + 4),
    ];
    return isNumber(run.trim(), before, after) ? valueOf(run, isChinese) : run;
  });
}

function isNumber(run: string, before: string, after: string): boolean {
  if (/^[\d\p{sc=Hangul}]/u.test(run) || before.endsWith('分之')) return true;
  if (
    /(?:星期|礼拜|禮拜|[周週第])$/.test(before) ||
    (/^分(?![钟鐘間之の])/.test(after) && run === '十' && !/[時时点點]$/.test(before))
  )
    return false;
  if (run === '一' && /[同每毎另这這那下上唯统統]$/.test(before)) return false;
  if (MEASURE.test(after)) return true;
  if (IDIOM.test(run) || run === '一') return false;
  return run.length > 1 || (COUNTER.test(after) && !(run in LARGE));
}

const digitOf = (character: string): number => DIGITS.findIndex((each) => each.includes(character));

function valueOf(run: string, isChinese: boolean): string {
  const spelt = run
    .replace(/[, ]/g, '')
    .replace(/[点點]/, '.')
    .replace(/\D/g, (character) =>
      digitOf(character) < 0 ? character : String(digitOf(character)),
    );
  let [total, group, lastPower] = [0, 0, 0];
  for (const [, digits = '', scale = ''] of spelt.matchAll(/(?=.)([\d.]*)(\D?)/g)) {
    const [small, large] = [SMALL[scale], LARGE[scale]];
    if (small !== undefined) group += Number(shifted(digits || '1', small));
    else if (large !== undefined) {
      const part = Number(shifted(exact(group + Number(digits)), large));
      // In 三万亿 the scales multiply.
      const isStacked = total > 0 && total < 10 ** large;
      total = isStacked ? total * 10 ** large + part : total + (part || 10 ** large);
      group = 0;
    } else if (lastPower === 0) return digits;
    // Spoken Chinese drops the last scale: 一万五 is 15,000, and 10,005 is 一万零五.
    else group += Number(digits) * (isChinese && digits.length === 1 ? 10 ** (lastPower - 1) : 1);
    lastPower = small ?? large ?? lastPower;
  }
  return exact(total + group);
}
