import { messageOf } from '@interlock/base/errors';
import { hashOf } from '@interlock/core';
import type { Entry, Seal } from '@interlock/wire';
import type { Archive } from './archive.ts';
import { derive } from './derive.ts';
import { differenceOf, isSame } from './difference.ts';
import { knownAt, momentOf } from './moment.ts';

/** The first step at which a journal is not what its writers wrote, or what its scene gives. */
export interface Mismatch {
  readonly step: string;
  readonly detail: string;
}

export function isTombstone(journal: readonly Entry[]): boolean {
  const isBare = journal.length === 2 && journal.every(({ seal }) => seal === undefined);
  return isBare && journal[1]?.body?.$case === 'erased';
}

/** Checks each entry's seal, and recomputes each derived one from the state that its writer saw. */
export function replay(
  archive: Archive,
  id: string,
  journal: readonly Entry[],
): Mismatch | undefined {
  const steps = new Set<string>();
  for (const [at, entry] of journal.entries()) {
    const { step, seal } = entry;
    if (seal === undefined) return { step, detail: 'It has no seal, so no service wrote it.' };
    if (steps.has(step)) return { step, detail: 'The step is there twice.' };
    steps.add(step);
    if (seal.seen + seal.place > at) {
      const detail = `It was written after at least ${seal.seen + seal.place} of the entries, and comes after ${at}. One was removed or moved.`;
      return { step, detail };
    }

    const isSealed = hashOf(id, knownAt(journal, at, seal), entry) === seal.hash;
    const isSubmission = at === 0 && entry.body?.$case === 'submitted';
    const faults = [
      isSealed ? '' : 'It does not match its seal: it was altered, or is out of its place.',
      isSubmission ? '' : recompute(archive, id, journal, entry, seal),
    ];
    if (faults.some(Boolean)) return { step, detail: faults.join(' ').trim() };
  }
  return undefined;
}

/** Empty when it comes out the same. */
function recompute(
  archive: Archive,
  id: string,
  journal: readonly Entry[],
  entry: Entry,
  seal: Seal,
): string {
  try {
    const derived = derive(momentOf(archive, id, journal, entry, seal));
    if (derived === 'observed') return '';
    const drafts = derived.filter((draft) => draft !== undefined);
    return drafts.some((draft) => isSame(draft, entry)) ? '' : differenceOf(entry, drafts[0]);
  } catch (error) {
    // An altered journal can hold anything, so any failure is a finding about it.
    return `It cannot be recomputed. ${messageOf(error)}`;
  }
}
