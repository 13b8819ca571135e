import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Cell, Store } from '@interlock/store';
import { DataError } from '../errors.ts';
import { MIB } from '../limits.ts';
import { datasetSchema, idOf, type Dataset, type Table } from './dataset.ts';
import { datasetPath, exists, readJson, tablePath, writeWhole } from './folder.ts';

/** Tables by their hash, in the store, so that any replica can take a task's next turn. */
export interface TableStore {
  /** Copies a dataset from the folder to the store, if it is not there yet. */
  publish(id: string): Promise<void>;
  /** Makes sure that the folder has it. Throws a `DataError`. */
  fetch(id: string): Promise<{ dataset: Dataset; folder: string }>;
}

/** In base64, well below MongoDB's 16 MB for a document. */
const CHUNK_BYTES = 2 * MIB;

const datasetCell = (id: string): Cell<string> => ({ name: `dataset/${id}`, empty: '' });
const chunkCell = ({ hash }: Table, at: number): Cell<string> => ({
  name: `table/${hash}/${at}`,
  empty: '',
});
const chunksOf = ({ bytes }: Table): number => Math.ceil(bytes / CHUNK_BYTES);

/** `folderOf` is called only once there are tables. */
export function tableStoreIn({ cells }: Pick<Store, 'cells'>, folderOf: () => string): TableStore {
  async function datasetAt(id: string): Promise<Dataset> {
    const local = await readJson(datasetPath(folderOf(), id));
    const { data } = datasetSchema.safeParse(
      local ?? JSON.parse((await cells.read(datasetCell(id))) || 'null'),
    );
    if (data !== undefined && idOf(data) === id) return data;
    throw new DataError(`The data ${id} is not in the store. Deploy its scene again.`);
  }

  async function upload(table: Table): Promise<void> {
    // Chunks are written in order, so the last one vouches for all.
    if ((await cells.read(chunkCell(table, chunksOf(table) - 1))) !== '') return;
    let at = 0;
    for await (const chunk of createReadStream(tablePath(folderOf(), table), {
      highWaterMark: CHUNK_BYTES,
    })) {
      const text = (chunk as Buffer).toString('base64');
      await cells.update(chunkCell(table, at++), () => text);
    }
  }

  async function* download(table: Table): AsyncIterable<Uint8Array> {
    const hash = createHash('sha256');
    for (let at = 0; at < chunksOf(table); at++) {
      const chunk = Buffer.from(await cells.read(chunkCell(table, at)), 'base64');
      hash.update(chunk);
      yield chunk;
    }
    if (!hash.digest('hex').startsWith(table.hash))
      throw new DataError(
        `The store's copy of the table "${table.name}" is missing or altered. Restore the store.`,
      );
  }

  return {
    async publish(id) {
      if ((await cells.read(datasetCell(id))) !== '') return;
      const dataset = await datasetAt(id);
      for (const table of dataset.tables) await upload(table);
      await cells.update(datasetCell(id), () => JSON.stringify(dataset));
    },
    async fetch(id) {
      const [dataset, folder] = [await datasetAt(id), folderOf()];
      for (const table of dataset.tables) {
        const path = tablePath(folder, table);
        if (!(await exists(path))) await writeWhole(path, download(table));
      }
      return { dataset, folder };
    },
  };
}
