import { outcomeOf } from '@interlock/core';
import { readTask, type Ports } from '@interlock/runner';
import { topics, type Task } from '@interlock/wire';

export interface Outcomes {
  /** Resolves when the task is not running, also if it had stopped before. Undefined once aborted. */
  wait(id: string, signal?: AbortSignal): Promise<Task | undefined>;
  /** Live, and may repeat a task. The result stops it. */
  listen(see: (task: Task) => void): () => void;
  close(): void;
}

const POLL_EVERY_MS = 250;

/** The topic ends a wait quickly, and polling the store catches what the topic misses. */
export async function watchOutcomes(ports: Ports): Promise<Outcomes> {
  const waiters = new Map<string, Set<(task: Task) => void>>();
  const listeners = new Set<(task: Task) => void>();
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;

  function settle(task: Task): void {
    for (const waiter of waiters.get(task.id) ?? []) waiter(task);
  }

  async function poll(): Promise<void> {
    try {
      const ids = await ports.store.journals.stopped([...waiters.keys()]);
      for (const task of await Promise.all(ids.map((id) => readTask(ports, id))))
        settle(outcomeOf(task));
    } catch {
      // The next poll asks again.
    }
    timer = undefined;
    pollSoon();
  }

  function pollSoon(): void {
    if (!isClosed && waiters.size > 0) timer ??= setTimeout(() => void poll(), POLL_EVERY_MS);
  }

  await ports.bus.watch(topics.outcomes.name, ({ key, value }) => {
    const task = listeners.size > 0 || waiters.has(key) ? decoded(value) : undefined;
    if (task === undefined) return;
    for (const see of listeners) see(task);
    settle(task);
  });

  return {
    wait: (id, signal) =>
      new Promise((resolve) => {
        const group = waiters.get(id) ?? new Set();
        const abort = (): void => end(undefined);
        function end(task: Task | undefined): void {
          if (group.delete(end) && group.size === 0) waiters.delete(id);
          signal?.removeEventListener('abort', abort);
          resolve(task);
        }
        waiters.set(id, group.add(end));
        signal?.addEventListener('abort', abort);
        if (signal?.aborted === true) abort();
        pollSoon();
      }),
    listen(see) {
      listeners.add(see);
      return () => void listeners.delete(see);
    },
    close() {
      isClosed = true;
      clearTimeout(timer);
    },
  };
}

function decoded(bytes: Uint8Array): Task | undefined {
  try {
    return topics.outcomes.codec.decode(bytes);
  } catch {
    return undefined;
  }
}
