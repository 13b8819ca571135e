import type { Cell } from '@interlock/store';
import type { Entry } from '@interlock/wire';
import type { Ports } from './ports.ts';

/** The cache holds no answers. It names the prompt, in the journal of the task that pays for it. */
export interface Pointer {
  readonly taskId: string;
  readonly step: string;
  readonly atMs: number;
  /** The answer before this one could not be used, so no task waits for this one. */
  readonly isDoubtful: boolean;
}

export const pointerCell = (cacheKey: string): Cell<Pointer | null> => ({
  name: `cache/${cacheKey}`,
  empty: null,
});

export function cacheKeysIn(journal: readonly Entry[]): string[] {
  return journal.flatMap(({ body }) =>
    body?.$case === 'prompted' && body.value.cacheKey !== '' ? body.value.cacheKey : [],
  );
}

/** Leaves the pointers that have since passed to other tasks. */
export async function removePointers(
  { store }: Pick<Ports, 'store'>,
  taskId: string,
  cacheKeys: readonly string[],
): Promise<void> {
  const unlessOwn = (pointer: Pointer | null): Pointer | null =>
    pointer?.taskId === taskId ? null : pointer;
  await Promise.all(cacheKeys.map((key) => store.cells.update(pointerCell(key), unlessOwn)));
}
