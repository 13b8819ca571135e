import { createReadStream } from 'node:fs';
import type { Cell, Store } from '@interlock/store';
import { PART_BYTES, partsFor, readBlob, writeBlob, type StoredBlob } from '@interlock/store/blobs';
import { DataError } from '../errors.ts';
import { datasetSchema, idOf, type Dataset, type Table } from './dataset.ts';
import { datasetPath, exists, readJson, tablePath, writeWhole } from './folder.ts';

/** Tables by their hash, in the store, so that any replica can take a task's next turn. */
export interface TableStore {
  /** Copies a dataset from the folder to the store, if it is not there yet. */
  publish(id: string): Promise<void>;
  /** Makes sure that the folder has it. Throws a `DataError`. */
  fetch(id: string): Promise<{ dataset: Dataset; folder: string }>;
}

const datasetCell = (id: string): Cell<string> => ({ name: `dataset/${id}`, empty: '' });
const blobOf = ({ hash, bytes }: Table): StoredBlob => ({
  name: `table/${hash}`,
  parts: partsFor(bytes),
  hash,
});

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

  // A generator, so that the file is opened only if the store lacks it.
  async function* piecesOf(table: Table): AsyncGenerator<Buffer> {
    yield* createReadStream(tablePath(folderOf(), table), { highWaterMark: PART_BYTES });
  }

  return {
    async publish(id) {
      if ((await cells.read(datasetCell(id))) !== '') return;
      const dataset = await datasetAt(id);
      for (const table of dataset.tables) await writeBlob(cells, blobOf(table), piecesOf(table));
      await cells.update(datasetCell(id), () => JSON.stringify(dataset));
    },
    async fetch(id) {
      const [dataset, folder] = [await datasetAt(id), folderOf()];
      for (const table of dataset.tables) {
        const path = tablePath(folder, table);
        if (await exists(path)) continue;
        const damage = new DataError(
          `The store's copy of the table "${table.name}" is missing or altered. Restore the store.`,
        );
        await writeWhole(path, readBlob(cells, blobOf(table), damage));
      }
      return { dataset, folder };
    },
  };
}
