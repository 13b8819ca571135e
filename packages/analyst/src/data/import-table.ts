import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdtemp, open, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputFileError } from '@interlock/rows';
import { z } from '@interlock/sdk';
import { literal, openEngine } from '../engine/engine.ts';
import { DataError, firstLine } from '../errors.ts';
import { MAX_TABLE_BYTES, MIB, STEP_LIMITS } from '../limits.ts';
import { hashOf, tableSchema } from './dataset.ts';
import { stageParquet } from './from-parquet.ts';
import { stageRows, type TableFile } from './from-rows.ts';
import type { Format } from './typing.ts';
import { exists, readJson, tablePath, writeWhole } from './folder.ts';

/** Changes with any rule by which a file is read, so that no earlier reading is reused. */
const READING = 3;

const importedSchema = tableSchema.omit({ name: true }).extend({ notes: z.array(z.string()) });
export type Imported = z.output<typeof importedSchema>;

/** Turns a file into typed Parquet in `folder`, unless the same bytes were read the same way before. */
export async function importTable(
  file: TableFile,
  folder: string,
  onStart: () => void,
): Promise<Imported> {
  try {
    const { path, sheet, encoding, dates, decimal, text } = file;
    const key = hashOf(
      JSON.stringify([READING, await hashOfFile(path), sheet, encoding, dates, decimal, text]),
    );
    const memo = join(folder, `read-${key}.json`);
    const known = importedSchema.safeParse(await readJson(memo)).data;
    if (known !== undefined && (await exists(tablePath(folder, known)))) return known;
    onStart();
    const imported = await convert(file, folder);
    await writeWhole(memo, JSON.stringify(imported));
    return imported;
  } catch (cause) {
    if (cause instanceof InputFileError) throw new DataError(cause.message, { cause });
    const why =
      cause instanceof DataError
        ? cause.message
        : `${firstLine(cause)}. Check that it is whole and readable.`;
    throw new DataError(`Cannot read ${file.path}: ${why}`, { cause });
  }
}

async function convert(file: TableFile, folder: string): Promise<Imported> {
  const scratch = await mkdtemp(join(folder, 'import-'));
  const engine = await openEngine({ scratch, memoryMb: STEP_LIMITS.memoryMb });
  try {
    const head = await headOf(file.path);
    const { sql, names, notes } = head.startsWith('PAR1')
      ? await stageParquet(engine, file.path)
      : await stageRows(engine, file, formatOf(head));
    // Parquet states its count, so that a table past the limit is not copied first.
    if (Number((await engine.rows(`SELECT count(*) FROM (${sql})`))[0]?.[0]) > STEP_LIMITS.rows)
      throw new DataError(`It has over ${STEP_LIMITS.rows / 1e6} million rows. Split it.`);
    const written = join(scratch, 'table.parquet');
    const rows = await engine.run(
      `COPY (${sql}) TO ${literal(written)} (FORMAT parquet, COMPRESSION zstd)`,
    );
    const { size: bytes } = await stat(written);
    if (bytes > MAX_TABLE_BYTES)
      throw new DataError(`It is over ${MAX_TABLE_BYTES / MIB} MiB as Parquet. Split it.`);

    const columns = (await engine.columnsOf(sql)).map(({ type }, at) => ({
      name: names[at] ?? '',
      type,
    }));
    const imported = { hash: await hashOfFile(written), bytes, rows, columns, notes: [...notes] };
    await rename(written, tablePath(folder, imported));
    return imported;
  } finally {
    engine.close();
    await rm(scratch, { recursive: true, force: true });
  }
}

function formatOf(head: string): Format {
  if (head.startsWith('PK\x03\x04')) return 'workbook';
  return /^[^\w]*[[{]/.test(head) || !/[;\t|]/.test(head) ? 'points' : 'either';
}

async function headOf(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(2_048));
    return buffer.toString('latin1', 0, bytesRead).replace(/"[^"]*"/g, '');
  } finally {
    await file.close();
  }
}

export async function hashOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: MIB }))
    hash.update(chunk as Buffer);
  return hash.digest('hex').slice(0, 32);
}
