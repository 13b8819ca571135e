import type { TaskRow } from '@interlock/sdk';
import { useState } from 'react';

export interface Selection {
  readonly rows: readonly TaskRow[];
  readonly isAll: boolean;
  readonly toggle: (row: TaskRow | undefined) => void;
  readonly toggleAll: () => void;
}

/** Nobody approves one proposal twice. */
export const isApprovable = ({ approval }: TaskRow, me: string): boolean =>
  approval !== null && !approval.given.includes(me);

/** A task whose proposal changes is no longer the one that was selected. */
const keyOf = ({ id, revision }: TaskRow): string => JSON.stringify([id, revision]);

export function useSelection(shown: readonly TaskRow[], me: string): Selection {
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set());
  const approvable = shown.filter((row) => isApprovable(row, me));
  const rows = approvable.filter((row) => keys.has(keyOf(row)));
  const isAll = rows.length > 0 && rows.length === approvable.length;
  const select = (chosen: readonly TaskRow[]): void => setKeys(new Set(chosen.map(keyOf)));
  return {
    rows,
    isAll,
    toggle: (row) =>
      row && select(rows.includes(row) ? rows.filter((each) => each !== row) : [...rows, row]),
    toggleAll: () => select(isAll ? [] : approvable),
  };
}
