import { fold, outcomeOf } from '@interlock/core';
import { taskJson } from '@interlock/tasks/views/task-json';
import type { Audit } from '@interlock/tasks/replay/audit';
import { count, oneLine } from '@interlock/base/words';

/** A task's line in each form. With no text, only --json shows it. */
export interface Row {
  readonly json: object;
  readonly text?: string | undefined;
}

/** Counts the tasks that replay, and says what is to be said of them. */
export interface Report {
  add(audit: Extract<Audit, { result: 'ok' }>): Row;
  summary(): string[];
}

export function replayReport(): Report {
  let [tasks, entries] = [0, 0];
  return {
    add({ id, journal }) {
      [tasks, entries] = [tasks + 1, entries + journal.length];
      const { status, reason, action, args } = taskJson(outcomeOf(fold(id, journal)));
      return { json: { id, result: 'ok', status, reason, action, args } };
    },
    summary: () => [`${count(tasks, 'task')} replayed as recorded, in ${count(entries, 'step')}.`],
  };
}

export function rowOf(audit: Exclude<Audit, { result: 'ok' }>): Row {
  const { id, result } = audit;
  if (result === 'erased') return { json: { id, result } };
  const { step, detail } = audit.mismatch;
  return {
    json: { id, result, step, detail },
    text: oneLine(`${id} does not replay at ${step}. ${detail}`),
  };
}
