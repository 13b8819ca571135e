import { hash } from 'node:crypto';
import { encode, Entry } from '@interlock/wire';
import { EDITION } from './edition.ts';
import type { TaskState } from './state.ts';
import type { Draft } from './steps.ts';

/** All that a writer has read of a task. A new task's journal is empty. */
export type Seen = Pick<TaskState, 'id' | 'journal'>;

/** 132 bits, in base64. */
const HASH_LENGTH = 22;

/** The entries of one append. A draft with no time of its own takes `nowMs`. */
export function sealed({ id, journal }: Seen, drafts: readonly Draft[], nowMs: number): Entry[] {
  const known = [...journal];
  for (const [place, { step, atMs = nowMs, body }] of drafts.entries()) {
    const entry = { step, atMs, body, edition: EDITION };
    const seal = { seen: journal.length, place, hash: hashOf(id, known, entry) };
    known.push({ step, atMs, body, edition: EDITION, seal });
  }
  return known.slice(journal.length);
}

/** Binds an entry to its task and to every entry that its writer knew of, in their order. */
export function hashOf(id: string, known: readonly Entry[], entry: Entry): string {
  const { step, atMs, body, edition } = entry;
  const hashes = known.map(({ seal }) => seal?.hash).join();
  const bytes = [Buffer.from(`${id}\n${hashes}\n`), encode(Entry, { step, atMs, body, edition })];
  return hash('sha256', Buffer.concat(bytes), 'base64url').slice(0, HASH_LENGTH);
}
