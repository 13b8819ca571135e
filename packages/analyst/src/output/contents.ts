import { csvLine } from '@interlock/rows';
import type { ColumnType } from '../data/dataset.ts';
import type { Engine } from '../engine/engine.ts';
import type { Value } from '../engine/values.ts';
import { StepError } from '../errors.ts';
import { MAX_CELLS, MAX_FILE_BYTES, MIB } from '../limits.ts';
import { idsOf, PLACE, type View } from '../view.ts';
import { number } from '../words.ts';

/** A view, out of the engine. */
export interface Contents {
  readonly columns: readonly { readonly name: string; readonly type: ColumnType }[];
  readonly rows: readonly (readonly Value[])[];
}

export async function contentsOf(
  engine: Engine,
  { name, from, rows, columns }: View,
): Promise<Contents> {
  if (rows * columns.length > MAX_CELLS)
    throw new StepError(
      `${name} has ${number(rows * columns.length)} cells, over the limit of ${number(MAX_CELLS)}. Filter, aggregate or limit it.`,
    );
  // Cells may be of any length, so their text is weighed before it leaves the engine.
  const texts = columns.filter(({ type }) => type === 'text');
  if (texts.length > 0) {
    const sums = texts.map(({ id }) => `sum(strlen(CAST(${id} AS VARCHAR)))`);
    const [bytes = []] = await engine.rows(`SELECT ${sums.join(', ')} FROM ${from}`);
    assertFileSize(bytes.reduce<number>((sum, each) => sum + Number(each), 0));
  }
  return {
    columns: columns.map((each) => ({ name: each.name, type: each.type })),
    rows: await engine.rows(`SELECT ${idsOf(columns).join(', ')} FROM ${from} ORDER BY ${PLACE}`),
  };
}

export function assertFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new StepError(
    `The file would be over ${MAX_FILE_BYTES / MIB} MiB. Filter or aggregate first.`,
  );
}

export const CSV_TYPE = 'text/csv; charset=utf-8';

export function csvOf({ columns, rows }: Contents): Uint8Array {
  const csv = Buffer.from([columns.map(({ name }) => name), ...rows].map(csvLine).join(''));
  assertFileSize(csv.length);
  return csv;
}
