import { sha256 } from '@interlock/base/hash';
import { z } from '@interlock/sdk';

export const COLUMN_TYPES = ['text', 'integer', 'number', 'date', 'timestamp', 'boolean'] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];

export const hashText = z.string().regex(/^[0-9a-f]{32}$/);

/** A Parquet file whose columns are c0, c1 and so on, so that no name ever stands in SQL. */
export const tableSchema = z.object({
  name: z.string(),
  hash: hashText,
  bytes: z.int(),
  rows: z.int(),
  columns: z.array(z.object({ name: z.string(), type: z.enum(COLUMN_TYPES) })),
});
export type Table = z.output<typeof tableSchema>;

export const datasetSchema = z.object({ format: z.literal(1), tables: z.array(tableSchema) });
export type Dataset = z.output<typeof datasetSchema>;

export const hashOf = (content: string | Uint8Array): string => sha256(content, 32);

export const idOf = (dataset: Dataset): string =>
  hashOf(JSON.stringify(datasetSchema.parse(dataset)));

export const typesOf = (columns: Readonly<Table['columns']>): Record<string, ColumnType> =>
  Object.fromEntries(columns.map(({ name, type }) => [name, type]));

export interface Description {
  readonly id: string;
  readonly tables: Record<string, { rows: number; columns: Record<string, ColumnType> }>;
}

export function outline(
  tables: readonly { name: string; rows: number; columns: Readonly<Table['columns']> }[],
): Description['tables'] {
  return Object.fromEntries(
    tables.map(({ name, rows, columns }) => [name, { rows, columns: typesOf(columns) }]),
  );
}

/** The fact `data`. Its size does not depend on the number of rows. */
export function describe(dataset: Dataset): Description {
  return { id: idOf(dataset), tables: outline(dataset.tables) };
}
