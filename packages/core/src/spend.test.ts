import { expect, it } from 'vitest';
import { unansweredIn } from './spend.ts';
import { aJournal, aScene, entry, prompted } from './testing/given.ts';

const at = (atMs, given) => ({ ...given, atMs });

it('takes as unanswered only the prompts that a model was sent', () => {
  const journal = [
    ...aJournal(aScene(), { answers: ['no'] }),
    at(2, prompted(1, {}, 2)),
    at(3, prompted(1, {}, 3)),
    at(4, prompted(1, { recall: {} }, 4)),
    entry('1/tally', 'held', {}),
    at(5, prompted(1, {}, 5)),
    entry('1/2/1/unused/1', 'unused', { prompt: '1/2/1/prompt' }),
  ];

  expect(unansweredIn(journal)).toEqual([3]);
});
