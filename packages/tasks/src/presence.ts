import { hash } from 'node:crypto';
import type { Ports } from '@interlock/runner';
import type { Cell } from '@interlock/store';

type PresencePorts = Pick<Ports, 'store' | 'clock'>;
type Viewers = readonly { readonly name: string; readonly untilMs: number }[] | null;

/** A page that is closed may never say so. */
const PRESENCE_MS = 30_000;
const SWEEP_EVERY_MS = 600_000;
const MAX_VIEWERS = 50;

// In the store, so that every gateway gives the same answer.
const cellOf = (taskId: string): Cell<Viewers> => ({
  name: `viewers/${hash('sha256', taskId, 'base64url')}`,
  empty: null,
});

const namesAt = (viewers: Viewers, nowMs: number): string[] =>
  (viewers ?? [])
    .filter(({ untilMs }) => nowMs < untilMs)
    .map(({ name }) => name)
    .sort();

/** The reviewers who have a task open. It is a courtesy, and locks nothing. */
export async function viewersOf({ store, clock }: PresencePorts, id: string): Promise<string[]> {
  return namesAt(await store.cells.read(cellOf(id)), clock.nowMs());
}

export type MarkViewing = (id: string, name: string, isOpen: boolean) => Promise<string[]>;

export function createPresence({ store, clock }: PresencePorts): MarkViewing {
  let sweptAtMs = -Infinity;

  return async (id, name, isOpen) => {
    const nowMs = clock.nowMs();
    if (nowMs >= sweptAtMs + SWEEP_EVERY_MS) {
      sweptAtMs = nowMs;
      await store.cells.expire(nowMs);
    }
    const untilMs = nowMs + PRESENCE_MS;
    function change(before: Viewers): Viewers {
      const others = (before ?? []).filter((each) => each.name !== name && nowMs < each.untilMs);
      const after = isOpen ? [...others, { name, untilMs }].slice(-MAX_VIEWERS) : others;
      return after.length === 0 ? null : after;
    }
    return namesAt(await store.cells.update(cellOf(id), change, { expiresAtMs: untilMs }), nowMs);
  };
}
