import { z } from 'zod';
import { MAX_TIMEOUT_MS } from './limits.ts';
import { isPlainPath } from './paths.ts';
import type { Job, Ran } from './port.ts';

/** A job without the name of its snapshot, which only the store knows. */
export type Order = Omit<Job, 'snapshot'>;

/** It may reject, with words for whoever must fix it. */
export type Runner = (order: Order, archive: Uint8Array, signal: AbortSignal) => Promise<Ran>;

export const notRun = (why: string): Ran => ({ kind: 'not run', why });

const word = z.string().refine((text) => !text.includes('\0'), 'It holds a NUL.');

const order = z.object({
  // Not z.record, which would drop a file named __proto__.
  files: z.custom<Order['files']>(
    (files) =>
      typeof files === 'object' &&
      files !== null &&
      Object.entries(files).every(([path, text]) => isPlainPath(path) && typeof text === 'string'),
    'Each must be text, at a path inside the tree.',
  ),
  command: z.array(word).min(1),
  timeoutMs: z.number().positive().max(MAX_TIMEOUT_MS),
  memoryMb: z.int().min(1).max(1_048_576),
});

export function parseOrder(given: unknown): Order {
  const parsed = order.safeParse(given);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new Error(`The job is not valid. ${faults.join(' ')}`);
}
