import { hash, randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { PART_BYTES, partsFor, readBlob, writeBlob } from './blobs.ts';
import { openSqliteStore } from './sqlite/store.ts';

const DAMAGE = new Error('damaged');

function given(size) {
  const store = openSqliteStore(':memory:');
  onTestFinished(() => store.close());
  const bytes = randomBytes(size);
  const blob = { name: 'table/t', parts: partsFor(size), hash: hash('sha256', bytes) };
  const { cells } = store;
  const isWhole = async () => (await buffer(readBlob(cells, blob, DAMAGE))).equals(bytes);
  const setPart = (at, part) =>
    cells.update({ name: `table/t/${at}`, empty: '' }, () => part.toString('base64'));
  return { cells, bytes, blob, isWhole, setPart };
}

it.each([0, 1, PART_BYTES, PART_BYTES + 1])('gives back %i bytes', async (size) => {
  const { cells, bytes, blob, isWhole } = given(size);
  await writeBlob(cells, blob, [bytes]);

  expect(await isWhole()).toBe(true);
});

it('finishes a write that was cut short, and tells of a part that is missing or altered', async () => {
  const { cells, bytes, blob, isWhole, setPart } = given(PART_BYTES + 5);
  await writeBlob(cells, blob, [bytes.subarray(0, PART_BYTES)]);
  await expect(isWhole()).rejects.toBe(DAMAGE);

  await writeBlob(cells, blob, [bytes]);
  expect(await isWhole()).toBe(true);

  await setPart(1, Buffer.from('other'));
  await expect(isWhole()).rejects.toBe(DAMAGE);
});

it("reads parts of another size, as a stored snapshot's may be", async () => {
  const { bytes, blob, isWhole, setPart } = given(10);
  await setPart(0, bytes.subarray(0, 4));
  await setPart(1, bytes.subarray(4));
  blob.parts = 2;

  expect(await isWhole()).toBe(true);
});
