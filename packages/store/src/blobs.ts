import { createHash } from 'node:crypto';
import { MIB } from '@interlock/base/sizes';
import type { Cell, CellOptions, Cells } from './port.ts';

/**
 * In base64, far below MongoDB's 16 MB for a document, and a short turn for SQLite's one writer.
 * A stored table's parts are counted from its size, so this must never change.
 */
export const PART_BYTES = 2 * MIB;

/** Bytes of any size, such as a table or an archive of code, in parts that any replica can read. */
export interface StoredBlob {
  readonly name: string;
  readonly parts: number;
  /** The SHA-256 of the bytes in hex, or its start. */
  readonly hash: string;
}

export const partsFor = (bytes: number): number => Math.ceil(bytes / PART_BYTES);

const partOf = ({ name }: StoredBlob, at: number): Cell<string> => ({
  name: `${name}/${at}`,
  empty: '',
});

/** Every piece but the last must be a multiple of `PART_BYTES` long. Writing it again does no harm. */
export async function writeBlob(
  cells: Cells,
  blob: StoredBlob,
  pieces: Iterable<Buffer> | AsyncIterable<Buffer>,
  options?: CellOptions,
): Promise<void> {
  // Parts are written in order, so the last one vouches for all.
  if ((await cells.read(partOf(blob, blob.parts - 1))) !== '') return;
  let at = 0;
  for await (const piece of pieces) {
    for (let start = 0; start < piece.length; start += PART_BYTES) {
      const text = piece.toString('base64', start, start + PART_BYTES);
      await cells.update(partOf(blob, at++), () => text, options);
    }
  }
}

/** Throws `damage` after the last part, if any was missing or altered. */
export async function* readBlob(
  cells: Cells,
  blob: StoredBlob,
  damage: Error,
): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  for (let at = 0; at < blob.parts; at++) {
    const part = Buffer.from(await cells.read(partOf(blob, at)), 'base64');
    hash.update(part);
    yield part;
  }
  if (!hash.digest('hex').startsWith(blob.hash)) throw damage;
}
