import type { Brief, Ruling, Task } from '@interlock/sdk';
import { api, sender } from '../api.ts';
import { confirmed, newId } from '../confirm.ts';

/** A ruling or the choice of a scene, with the revision that was on the screen. */
export type Word = { readonly revision: string | undefined } & (
  Ruling | { readonly ruling: 'route'; readonly scene: string }
);

/** Gives the task as the word left it, whether the reply came or had to be looked up. */
export function sendWord(id: string, word: Word, me: string): Promise<Task> {
  // A repeat is the same person's, whoever has the window by then.
  const [client, requestId] = [sender, newId()];
  return confirmed({
    topic: id,
    async send() {
      if (word.ruling === 'route')
        return client.route(id, { scene: word.scene, revision: word.revision });
      const task = await client.review(id, { ...word, request_id: requestId });
      return task.status === 'running' ? 'undecided' : task;
    },
    read: () => api.brief(id),
    judge: (brief) => fateOf(word, me, brief),
  });
}

function fateOf(word: Word, me: string, { task, rulings }: Brief): Task | 'absent' | 'undecided' {
  const stored = rulings.find(({ revision }) => revision === word.revision);
  if (stored === undefined) {
    if (task.status === 'review' && task.revision === word.revision) return 'absent';
    throw new Error('The task moved on before your ruling reached it.');
  }
  const scene = word.ruling === 'route' ? word.scene : null;
  if (stored.by !== me || stored.ruling !== word.ruling || stored.scene !== scene)
    throw new Error(`Another ruling, by ${stored.by}, was first.`);
  if (stored.refusal !== null) throw new Error(stored.refusal);
  return word.ruling !== 'route' && task.status === 'running' ? 'undecided' : task;
}
