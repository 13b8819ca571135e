import { defineCheck, z } from '@interlock/sdk';
import { languageOf } from './grounding/language.ts';
import { phrases, textsOf, valuesAt } from './texts.ts';
import { wordingOf } from './wording.ts';

/** A denial that governs the phrase: only helping words stand between them, unlike in "no worries it is refunded". */
const DENIED =
  / (?:not|never|cannot|no|\w+n ' t|unable to|no longer|nothing)(?: (?:be|been|being|get|got|yet|is|was|has|have|will|can|currently|fully|able|to))* $/;
const CONTEXT_LENGTH = 60;

export const backedClaim = defineCheck({
  name: 'backed-claim',
  options: z.object({
    says: phrases,
    action: phrases.default([]),
    fact: z.string().min(1).optional(),
  }),
  run(context) {
    const { says, action, fact } = context.options;
    const shows = (value: unknown): boolean =>
      typeof value === 'string'
        ? says.some((phrase) => wordingOf(phrase) === wordingOf(value))
        : value === true || (typeof value === 'number' && value > 0);
    if (action.includes(context.action)) return [];
    if (fact !== undefined && valuesAt(context.facts, fact).some(shows)) return [];

    const fix =
      action.length > 0 ? `Take it out, or propose ${action.join(' or ')}.` : 'Take it out.';
    return textsOf(context).flatMap(({ path, text }) => {
      const said = looseWordingOf(text);
      // The Portuguese "no" means "in the".
      const mayDeny = ['en', 'es', ''].includes(languageOf(text));
      return says
        .filter((phrase) => asserts(said, looseWordingOf(phrase), mayDeny))
        .map(
          (phrase) =>
            `${path} says "${phrase}", which neither this action nor the facts make true. ${fix}`,
        );
    });
  },
});

/** Writers leave accents out, and Arabic and Hebrew join "and" or "the" to the next word. */
function looseWordingOf(text: string): string {
  return wordingOf(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0653-\u0655]/g, '')
    .replace(/ [وف]?(?:[بكل]?ال)?(?=\p{sc=Arabic}{2})| [ושהבלמכ]{1,3}(?=\p{sc=Hebrew}{2})/gu, ' ');
}

function asserts(said: string, phrase: string, mayDeny: boolean): boolean {
  if (!mayDeny) return said.includes(phrase);
  for (let at = said.indexOf(phrase); at >= 0; at = said.indexOf(phrase, at + 1)) {
    if (!DENIED.test(said.slice(Math.max(0, at - CONTEXT_LENGTH), at + 1))) return true;
  }
  return false;
}
