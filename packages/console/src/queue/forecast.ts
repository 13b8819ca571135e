import type { TaskRow } from '@interlock/sdk';
import { count } from '../words.ts';

/** Why one more approval will not commit the task. Undefined if it will, on the facts last read. */
export function obstacleTo({ approval }: Pick<TaskRow, 'approval'>): string | undefined {
  if (approval === null) return 'It has nothing to approve.';
  const { given, needed, faults } = approval;
  if (faults.length > 0)
    return `It will be refused, unless its facts have changed: ${faults.join(' ')}`;
  if (needed === null) return 'It is not known how many people must approve it.';
  const left = Math.ceil(needed) - given.length - 1;
  if (left <= 0) return undefined;
  return `It will still need ${left === 1 ? 'another person' : `${left} more people`} after you.`;
}

/** Counts only the tasks that the approval will decide. */
export function bulkLabel(rows: readonly TaskRow[]): string {
  const decided = rows.filter((row) => obstacleTo(row) === undefined).length;
  const all = count(rows.length);
  return decided === rows.length ? `Approve ${all}` : `Decide ${count(decided)} of ${all}`;
}
