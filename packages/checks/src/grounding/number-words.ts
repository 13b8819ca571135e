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
