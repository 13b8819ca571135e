import { eraseTask, type Ports } from '@interlock/runner';
import type { Entry } from '@interlock/wire';
import type { Person } from './person.ts';

export interface Erasure {
  readonly kind: 'task' | 'parked';
  readonly id: string;
  /** 'parent': a task that it started was kept. */
  readonly result: Awaited<ReturnType<typeof eraseTask>> | 'parent';
}

interface Eraser {
  task(id: string): Promise<Erasure>;
  person(person: Person): AsyncIterable<Erasure>;
}

const PAGE = 50;

export function createEraser(ports: Pick<Ports, 'store' | 'clock'>, isDryRun: boolean): Eraser {
  const { journals, parked } = ports.store;
  /** Whether each task that was looked at is gone. */
  const isGone = new Map<string, boolean>();

  async function task(id: string): Promise<Erasure> {
    const result = await eraseTask(ports, id, { isDryRun });
    isGone.set(id, result === 'erased');
    return { kind: 'task', id, result };
  }

  /** Children go first: only their parent's journal ties them to the person. */
  async function* family(id: string, entries: readonly Entry[]): AsyncIterable<Erasure> {
    if (isGone.has(id)) return;
    const children = childIdsOf(id, entries);
    for (const child of children) {
      const journal = await journals.read(child);
      if (journal.length > 0) yield* family(child, journal);
    }
    if (children.every((child) => isGone.get(child) !== false)) {
      yield await task(id);
    } else {
      isGone.set(id, false);
      yield { kind: 'task', id, result: 'parent' };
    }
  }

  async function* person(who: Person): AsyncIterable<Erasure> {
    let cursor: string | undefined;
    do {
      const { ids, nextCursor } = await journals.list({ cursor, limit: PAGE });
      const page = await Promise.all(ids.map(async (id) => [id, await journals.read(id)] as const));
      for (const [id, entries] of page) if (who.sent(entries)) yield* family(id, entries);
      cursor = nextCursor;
    } while (cursor !== undefined);

    for await (const id of parked.ids({})) {
      const message = await parked.get(id);
      // A task's own messages go, or stay, with it.
      if (message === undefined || isGone.has(message.key) || !who.isIn(message)) continue;
      if (!isDryRun) await parked.remove(id);
      yield { kind: 'parked', id, result: 'erased' };
    }
  }

  return { task, person };
}

function childIdsOf(id: string, entries: readonly Entry[]): string[] {
  const effects = entries.flatMap(({ body }) =>
    body?.$case === 'decided' ? body.value.effects : [],
  );
  if (!effects.some(({ kind }) => kind === 'submit')) return [];
  return Array.from({ length: effects.length + 1 }, (_, n) => `${id}/${n}`);
}
