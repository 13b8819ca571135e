import { once } from '@interlock/base/values';
import { toCardinal as ar } from 'n2words/ar-SA';
import { toCardinal as cs } from 'n2words/cs-CZ';
import { toCardinal as da } from 'n2words/da-DK';
import { toCardinal as de } from 'n2words/de-DE';
import { toCardinal as el } from 'n2words/el-GR';
import { toCardinal as es } from 'n2words/es-ES';
import { toCardinal as fi } from 'n2words/fi-FI';
import { toCardinal as fr } from 'n2words/fr-FR';
import { toCardinal as he } from 'n2words/he-IL';
import { toCardinal as hi } from 'n2words/hi-IN';
import { toCardinal as hu } from 'n2words/hu-HU';
import { toCardinal as id } from 'n2words/id-ID';
import { toCardinal as it } from 'n2words/it-IT';
import { toCardinal as nl } from 'n2words/nl-NL';
import { toCardinal as pl } from 'n2words/pl-PL';
import { toCardinal as pt } from 'n2words/pt-PT';
import { toCardinal as ro } from 'n2words/ro-RO';
import { toCardinal as ru } from 'n2words/ru-RU';
import { toCardinal as sv } from 'n2words/sv-SE';
import { toCardinal as tr } from 'n2words/tr-TR';
import { toCardinal as vi } from 'n2words/vi-VN';
import { currencyAround, unitAt } from './affixes.ts';
import { languagesOf, OTHER } from './language.ts';
import { scalesIn } from './units.ts';

const SPELLERS: Readonly<Record<string, (value: number) => string>> = {
  ...{ ar, cs, da, de, el, es, fi, fr, he, hi, hu, id, it, nl, pl, pt, ro, ru, sv, tr, vi },
};
/** Numbers that are other words too, such as the French for "new". They count only before a unit. */
const HOMONYMS = new Set('neuf sei yüz bin on to hat hét năm ba tư दो cent sto سبع ست'.split(' '));
const ONE_AND_A_HALF =
  'anderthalb eineinhalb anderhalf anderhalve полтора полторы półtora półtorej'.split(' ');
const MAX_WORDS = 9;
const SEPARATOR = /[ -]/g;

const bare = (words: string): string => words.toLowerCase().replace(SEPARATOR, '');
const valuesByLanguage = new Map<string, Map<string, number>>();

/** From two, since "one" is mostly an article, to 9,999; and round thousands. */
function valuesIn(language: string): Map<string, number> | undefined {
  const spell = SPELLERS[language];
  if (spell === undefined || valuesByLanguage.has(language)) return valuesByLanguage.get(language);
  const values = new Map(ONE_AND_A_HALF.map((word) => [word, 1.5]));
  for (let value = 2; value < 13; value++) values.set(`${bare(spell(value))}einhalb`, value + 0.5);
  for (let value = 2; value < 1e6; value += value < 1e4 ? 1 : 1e3)
    values.set(bare(spell(value)), value);
  valuesByLanguage.set(language, values);
  return values;
}

/** The languages in which a number may open with these four letters, so that few are spelt out in full. */
const languagesByOpening = once(() => {
  const languages = new Map<string, Set<string>>();
  for (const [language, spell] of Object.entries(SPELLERS)) {
    const words = Array.from({ length: 19 }, (_, i) =>
      [i + 2, (i + 2) * 10, (i + 1) * 100].map((value) => spell(value)),
    );
    for (const word of [...words.flat(), ...(language === 'de' ? ONE_AND_A_HALF : [])]) {
      const opening = word
        .toLowerCase()
        .replace(/[ -].*/, '')
        .slice(0, 4);
      languages.set(opening, (languages.get(opening) ?? new Set()).add(language));
    }
  }
  return languages;
});

/** The text with "vingt et un" as 21. Where no language shows, a currency or a unit must follow. */
export function withoutForeignWords(text: string): string {
  const languageAt = languagesOf(text);
  let [result, from] = ['', 0];
  for (const { 0: word, index } of text.matchAll(/[\p{L}\p{M}]+/gu)) {
    const language = languageAt(index);
    const isUnknown = language === '' || language === OTHER;
    const languages = isUnknown
      ? languagesByOpening().get(word.toLowerCase().slice(0, 4))
      : [language];
    if (index < from || languages === undefined || language === 'en') continue;
    const isMeasured = (words: string): boolean => {
      const after = text.slice(index + words.length, index + words.length + 30);
      return (unitAt(after, language) ?? currencyAround('', after)) !== undefined;
    };
    const valueOf = (words: string): number | undefined =>
      (isUnknown || HOMONYMS.has(bare(words))) && !isMeasured(words)
        ? undefined
        : [...languages].flatMap((each) => valuesIn(each)?.get(bare(words)) ?? [])[0];
    const phrase = /^[\p{L}\p{M} -]*/u.exec(text.slice(index, index + 80))?.[0] ?? '';
    const words = [...`${phrase} `.matchAll(/(?<![ -])[ -]/g)]
      .slice(0, MAX_WORDS)
      .map((gap) => phrase.slice(0, gap.index))
      .findLast((each) => valueOf(each) !== undefined);
    if (words === undefined) continue;
    const end = index + words.length;
    // The "mil" of "2 mil" is a scale.
    const isScale =
      /\d ?$/.test(text.slice(Math.max(0, index - 2), index)) &&
      scalesIn(language).meaningsOf(words).length > 0;
    if (isScale) continue;
    result += text.slice(from, index) + String(valueOf(words));
    from = end;
  }
  return result + text.slice(from);
}
