import { setImmediate } from 'node:timers/promises';
import { isTombstone, replay, type Archive, type Mismatch } from '@interlock/lab';
import { canonicalJson } from '@interlock/scene';
import { summarise, type Store, type TaskQuery } from '@interlock/store';
import type { Entry } from '@interlock/wire';
import { flawOf, openArchive } from './archive.ts';

export type Audit = { readonly id: string } & (
  | { readonly result: 'ok'; readonly journal: readonly Entry[]; readonly archive: Archive }
  | { readonly result: 'failed'; readonly mismatch: Mismatch }
  | { readonly result: 'erased' }
);

/** Of submission. The start is included, and the end is not. */
export interface Period {
  readonly sinceMs: number;
  readonly untilMs: number;
}

const PAGE = 500;

/** Oldest first, and then the erased. */
export async function* idsIn({ journals }: Store, scene?: string): AsyncIterable<string> {
  for (const status of [undefined, 'erased'] satisfies TaskQuery['status'][]) {
    let cursor: string | undefined;
    do {
      const page = await journals.list({ status, scene, cursor, limit: PAGE });
      yield* page.ids;
      cursor = page.nextCursor;
      // SQLite never waits, and its driver frees memory only when the event loop turns.
      await setImmediate();
    } while (cursor !== undefined);
  }
}

/** Gives a function that replays one stored task. It gives undefined for one outside the period. */
export function auditor(
  { journals, scenes }: Store,
  { sinceMs, untilMs }: Period = { sinceMs: -Infinity, untilMs: Infinity },
): (id: string) => Promise<Audit | undefined> {
  const archiveFor = openArchive(scenes);

  /** Seals cannot show that a journal's end was cut off, but the store's index of its status can. */
  async function cutShort(id: string, journal: readonly Entry[]): Promise<Mismatch | undefined> {
    const [told, stored] = [summarise(journal), await journals.summary(id)];
    if (canonicalJson(told) === canonicalJson(stored) && journal.length > 0) return undefined;
    // A running server may have written since the first read.
    if ((await journals.read(id)).length !== journal.length) return undefined;
    return {
      step: journal.at(-1)?.step ?? 'submitted',
      detail: `The journal ends here, but the store's index has the task at another stage (${stored?.status ?? 'unknown'}). Entries were removed, or the index was altered.`,
    };
  }

  return async (id) => {
    const failed = (mismatch: Mismatch): Audit => ({ id, result: 'failed', mismatch });
    const journal = await journals.read(id).catch(flawOf);
    if (typeof journal === 'string')
      return failed({ step: 'submitted', detail: `The journal cannot be read: ${journal}` });
    const atMs = journal[0]?.atMs;
    if (atMs !== undefined && (atMs < sinceMs || atMs >= untilMs)) return undefined;

    const archive = await archiveFor(journal);
    const isErased = isTombstone(journal);
    const mismatch =
      (isErased ? undefined : replay(archive, id, journal)) ?? (await cutShort(id, journal));
    if (mismatch !== undefined) return failed(mismatch);
    return isErased ? { id, result: 'erased' } : { id, result: 'ok', journal, archive };
  };
}
