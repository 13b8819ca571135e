import { hash } from 'node:crypto';
import { canonicalJson } from '@interlock/scene';

/**
 * Gives each row of one file its key: its `id`, or else its content and its occurrence number. So
 * two rows with the same text are two tasks, and a row keeps its key when others are added.
 */
export function createRowKeys(): (fields: Record<string, unknown>) => string {
  const occurrences = new Map<number, number>();
  return (fields) => {
    const id =
      typeof fields.id === 'string' || typeof fields.id === 'number'
        ? String(fields.id).trim()
        : '';
    if (id !== '') return id;

    // Rows whose short digests collide are told apart by their occurrence numbers, like twins.
    const digest = hash('sha256', canonicalJson(fields)).slice(0, 12);
    const code = parseInt(digest, 16);
    const occurrence = (occurrences.get(code) ?? 0) + 1;
    occurrences.set(code, occurrence);
    return `${digest}-${occurrence}`;
  };
}
