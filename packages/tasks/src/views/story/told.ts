import type { StoryNote, StoryStep } from '@interlock/sdk';
import type { Move } from '@interlock/wire';

/** One entry in words. Only its notes hold what a model, a person, a ticket or a tool wrote. */
export type Told = Pick<StoryStep, 'tone' | 'sentence' | 'notes'>;
export type Author = StoryNote['by'];

export const told = (tone: Told['tone'], sentence: string, ...notes: StoryNote[][]): Told => ({
  tone,
  sentence,
  notes: notes.flat(),
});

export const note = (by: Author, label: string, text: string): StoryNote[] =>
  text === '' ? [] : [{ label, text, by, format: 'text' }];

export const jsonNote = (by: Author, label: string, text: string): StoryNote[] =>
  text === '' || text === '{}' ? [] : [{ label, text, by, format: 'json' }];

export const remark = (text: string): StoryNote[] => note('code', '', text);

export const moveNotes = (by: Author, move: Move | undefined): StoryNote[] => [
  ...jsonNote(by, 'Arguments', move?.argsJson ?? ''),
  ...jsonNote('code', 'Derived', move?.derivedJson ?? ''),
];

/** For a terminal, where only a label can say that the words are a model's. */
export function linesOf({ sentence, notes }: Told): string[] {
  return [
    sentence,
    ...notes.map(({ label, text, by }) => {
      const named = by === 'model' ? `${label}, in the model's words` : label;
      return named === '' ? text : `${named}: ${text}`;
    }),
  ];
}
