import pLimit from 'p-limit';
import type { TableStore } from '../data/table-store.ts';
import { STEP_LIMITS, type StepLimits } from '../limits.ts';
import { INTERRUPT_EVERY_MS, openSession, type Session } from './session.ts';

/** Lends out the engine, to one caller at a time, so that a process needs the memory of one step. */
export interface Warehouse {
  use<T>(data: string, work: (session: Session) => Promise<T>, signal?: AbortSignal): Promise<T>;
  close(): Promise<void>;
}

/** Past these, all is forgotten. Whatever is needed again is rebuilt from its plan. */
const MAX_KEPT_STEPS = 1_000;
const MAX_KEPT_CELLS = 200_000_000;
const MAX_KEPT_BYTES = 128 * 1024 * 1024;

export function openWarehouse(
  tableStore: Pick<TableStore, 'fetch'>,
  limits: StepLimits = STEP_LIMITS,
): Warehouse {
  const inTurn = pLimit(1);
  let open: { data: string; session: Session } | undefined;
  const closing = new AbortController();

  async function release(): Promise<void> {
    const session = open?.session;
    open = undefined;
    await session?.close();
  }

  return {
    use: (data, work, signal) =>
      inTurn(async () => {
        const isOver = (): boolean => closing.signal.aborted || signal?.aborted === true;
        const assertWanted = (): void => {
          signal?.throwIfAborted();
          closing.signal.throwIfAborted();
        };
        assertWanted();
        if (
          open !== undefined &&
          (open.data !== data || isFull(open.session) || !(await open.session.isSound()))
        )
          await release();
        if (open === undefined) {
          const { dataset, folder } = await tableStore.fetch(data);
          open = { data, session: await openSession(dataset, folder, limits) };
        }
        const { engine } = open.session;
        const watch = setInterval(() => isOver() && engine.interrupt(), INTERRUPT_EVERY_MS);
        try {
          return await work(open.session);
        } finally {
          clearInterval(watch);
          // A step that was cut short must not go into the plan as one that failed.
          assertWanted();
        }
      }),
    async close() {
      closing.abort(new Error('The engine is closing'));
      await inTurn(release);
    },
  };
}

function isFull({ done }: Session): boolean {
  let [cells, bytes] = [0, 0];
  for (const { view, file } of done.values()) {
    cells += view === undefined ? 0 : view.rows * view.columns.length;
    bytes += file?.content.length ?? 0;
  }
  return done.size > MAX_KEPT_STEPS || cells > MAX_KEPT_CELLS || bytes > MAX_KEPT_BYTES;
}
