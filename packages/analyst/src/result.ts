import { sha256 } from '@interlock/base/hash';
import { z } from '@interlock/sdk';
import { COLUMN_TYPES } from './data/dataset.ts';
import type { Value } from './engine/values.ts';
import { MAX_INLINE_BYTES } from './limits.ts';
import { planSchema, type Plan } from './plan.ts';
import type { Answer } from './run/answer.ts';

/** An answer, as a task's `result`. */
export const resultSchema = z.object({
  columns: z.array(z.object({ name: z.string(), type: z.enum(COLUMN_TYPES) })),
  /** Fewer than `row_count` when the table is large. answer.csv has them all. */
  rows: z.array(z.array(z.union([z.string(), z.number(), z.boolean(), z.null()]))),
  row_count: z.int(),
  missing: z.array(z.string()),
  log: z.array(z.string()),
  summary: z.object({ text: z.string(), written_by: z.literal('model') }).nullable(),
  files: z.array(
    z.object({ name: z.string(), type: z.string(), bytes: z.int(), sha256: z.string() }),
  ),
  plan: planSchema,
});
export type Result = z.output<typeof resultSchema>;

export function resultOf(
  plan: Plan,
  { table, log, missing, files }: Answer,
  summary = '',
  maxBytes = MAX_INLINE_BYTES,
): Result {
  const rows: Value[][] = [];
  let bytes = 0;
  for (const row of table.rows) {
    bytes += Buffer.byteLength(JSON.stringify(row)) + 1;
    if (bytes > maxBytes) break;
    rows.push([...row]);
  }
  return {
    columns: [...table.columns],
    rows,
    row_count: table.rows.length,
    missing: [...missing],
    log: [...log],
    summary: summary.trim() === '' ? null : { text: summary, written_by: 'model' },
    files: files.map(({ name, type, content }) => ({
      name,
      type,
      bytes: content.length,
      sha256: sha256(content),
    })),
    plan,
  };
}
