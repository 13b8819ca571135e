const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES: Readonly<Record<string, number>> = {
  thousand: 1e3,
  million: 1e6,
  billion: 1e9,
};

const BELOW_100 = `(?:(?:${TENS.join('|')})(?:[ -](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.join('|')})\\b`;
const BELOW_1000 = `(?:(?:a|${BELOW_100}) hundred\\b(?: (?:and )?${BELOW_100})?|${BELOW_100})`;
const SCALED = `(?:a|${BELOW_1000}) (?:thousand|million|billion)\\b`;
const SPELT = new RegExp(
  `\\b(?:${SCALED}(?: ${SCALED}){0,2}(?: (?:and )?${BELOW_1000})?|${BELOW_1000})`,
  'gi',
);

/** "One" is mostly a pronoun, so it counts only before a unit. */
const UNIT =
  /^[ -](?:(?:business |working )?(?:minute|hour|day|week|month|year)|dollar|euro|pound|percent)\b/i;

/** The text with "twenty-five" as 25, and "within an hour" as "within 1 hour". */
export function withDigits(text: string): string {
  return text
    .replace(/\b(in|within) an?(?= (?:hour|day|week|month|year)\b)/gi, '$1 1')
    .replace(/\bone(?= and a half\b)/gi, '1')
    .replace(/\b(half )?a dozen\b/gi, (_, half?: string) => (half === undefined ? '12' : '6'))
    .replace(/\bhalf an hour\b/gi, '30 minutes')
    .replace(SPELT, (words: string, at: number, whole: string) =>
      /^one$/i.test(words) && !UNIT.test(whole.slice(at + 3, at + 24))
        ? words
        : String(valueOf(words)),
    )
    .replace(/\b(\d{1,9}) and a half\b/gi, '$1.5')
    .replace(/\bhalf (1000(?:000){0,2})\b/gi, (_, whole: string) => String(Number(whole) / 2));
}

const MONTH =
  '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:[a-z]{0,4}(?:ary|ch|il|e|y|ust|t|ber))?\\b\\.?';
const DAY = '[0-3]?\\d(?:st|nd|rd|th)?';
const DAYS = new RegExp(
  `(?<=\\b${MONTH} ${DAY}) (?:and|or|to|through) (?=${DAY}(?:[.,;]\\s|\\.?$))|(?<=\\b(?:[Bb]etween|on) ${DAY}) (?:and|or) (?=${DAY} ${MONTH})`,
  'g',
);

/** English turns of phrase as the figures that they state, if any. It takes what `withDigits` gives. */
export function withoutIdioms(text: string): string {
  return text
    .replace(/\b(thanks) 1000000\b|\b100% (?=sure|certain|right\b)/gi, '$1')
    .replace(
      /\b(have|has|for|takes?|lasts?|after|about|up to|gets?|is) an?(?= (?:hour|week|month|year)\b)/gi,
      '$1 1',
    )
    .replace(/\ba fortnight\b/gi, '2 weeks')
    .replace(/\bhalf(?=[ -](?:off|price)\b)/gi, '50%')
    .replace(/(?<=\d) grand\b(?! (?:total|prize|piano))/g, ' thousand bucks')
    .replace(
      /(?:(?<=\d)( dollars?| euros?)|(?<=\p{Sc}[\d,]{1,16})) and (\d\d?) cents?\b/giu,
      (_, name: string | undefined, cents: string) => `.${cents.padStart(2, '0')}${name ?? ''}`,
    )
    .replace(DAYS, '–');
}

function valueOf(words: string): number {
  let [total, group] = [0, 0];
  for (const word of words.toLowerCase().split(/[ -]/)) {
    const scale = SCALES[word];
    if (scale !== undefined) [total, group] = [total + group * scale, 0];
    else if (word === 'hundred') group *= 100;
    else if (word === 'a') group += 1;
    else if (TENS.includes(word)) group += (TENS.indexOf(word) + 2) * 10;
    else if (word !== 'and') group += SMALL.indexOf(word);
  }
  return total + group;
}
