import type { StoryNote } from '@interlock/sdk';
import type { Lit, Reading } from '@interlock/wire';
import { note } from './told.ts';

const lineOf = ({ id, name, added }: Lit): string =>
  `${id}${name === '' ? '' : ` (${name})`} added ${added.toFixed(2)}`;

export function readingNotes(reading: Reading | undefined): StoryNote[] {
  if (reading === undefined) return [];
  const { score, trip } = reading;
  if (trip === undefined) return note('code', "The breaker's score", score.toFixed(2));
  return [
    // Quoted, since a token is often a space and part of a word.
    ...(trip.text === ''
      ? note('code', 'Token', 'The end of the answer, or part of a character')
      : note('model', 'Token', JSON.stringify(trip.text))),
    ...note('code', 'Score', `${score.toFixed(2)}, above the level of ${trip.level.toFixed(2)}`),
    ...trip.features.flatMap((each) => note('code', 'Feature', lineOf(each))),
  ];
}
