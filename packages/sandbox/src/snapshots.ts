import { hash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { messageOf } from '@interlock/base/errors';
import type { Cell, Store } from '@interlock/store';
import { partsFor, readBlob, writeBlob, type StoredBlob } from '@interlock/store/blobs';
import { gather } from './gather.ts';
import { MAX_ARCHIVE_BYTES, MB } from './limits.ts';
import type { Snapshots } from './port.ts';

const DAY_MS = 86_400_000;
/** A snapshot lasts for at least this long after it was last kept, and two days more at most. */
const KEPT_DAYS = 2;
const EXPIRE_EVERY_MS = 60_000;

interface Manifest {
  readonly chunks: number;
  readonly untilMs: number;
}

const manifestOf = (id: string): Cell<Manifest | null> => ({ name: `snapshot/${id}`, empty: null });

/** A cell's expiry moves only with its value, so a renewal writes chunks under new names. */
const blobOf = (id: string, { chunks, untilMs }: Manifest): StoredBlob => ({
  name: `snapshot/${id}/${untilMs}`,
  parts: chunks,
  hash: id,
});

export function snapshotsIn({ cells }: Pick<Store, 'cells'>, nowMs: () => number): Snapshots {
  let expiredAtMs = -Infinity;
  // A review runs many jobs on one snapshot.
  let last: { id: string; bytes: WeakRef<Buffer> } | undefined;

  async function expire(): Promise<void> {
    if (nowMs() < expiredAtMs + EXPIRE_EVERY_MS) return;
    expiredAtMs = nowMs();
    await cells.expire(expiredAtMs);
  }

  async function write(id: string, bytes: Buffer): Promise<void> {
    const untilMs = (Math.floor(nowMs() / DAY_MS) + KEPT_DAYS + 2) * DAY_MS;
    const manifest = { chunks: partsFor(bytes.length), untilMs };
    const options = { expiresAtMs: untilMs };
    await writeBlob(cells, blobOf(id, manifest), [bytes], options);
    // Last, so that a snapshot is whole or absent.
    const later = (other: Manifest | null): Manifest =>
      other !== null && other.untilMs > untilMs ? other : manifest;
    await cells.update(manifestOf(id), later, options);
  }

  return {
    async keep(archive) {
      const bytes = await gather(archive, MAX_ARCHIVE_BYTES);
      if (bytes === undefined) return refusal(`It is over ${MAX_ARCHIVE_BYTES / MB} MB, gzipped.`);
      await expire();
      const id = hash('sha256', bytes);
      const standing = await cells.read(manifestOf(id));
      if (standing !== null && standing.untilMs >= nowMs() + KEPT_DAYS * DAY_MS) return { id };
      const flaw = await flawIn(bytes);
      if (flaw !== undefined) return refusal(flaw);
      await write(id, bytes);
      return { id };
    },

    async open(id) {
      await expire();
      const manifest = await cells.read(manifestOf(id));
      if (manifest === null || manifest.untilMs <= nowMs()) return undefined;
      const known = last?.id === id ? last.bytes.deref() : undefined;
      if (known !== undefined) return known;

      const damage = new Error('The snapshot is not whole.');
      try {
        const bytes = await buffer(readBlob(cells, blobOf(id, manifest), damage));
        last = { id, bytes: new WeakRef(bytes) };
        return bytes;
      } catch (error) {
        if (error === damage) return undefined;
        throw error;
      }
    },
  };
}

const refusal = (why: string): { refusal: string } => ({
  refusal: `The archive of the code cannot be used. ${why}`,
});

async function flawIn(bytes: Buffer): Promise<string | undefined> {
  const tree = (await import('./tree.ts')).treeOf(bytes, {});
  try {
    while ((await tree.next()).done !== true);
    return undefined;
  } catch (error) {
    const isForeign = error instanceof Error && 'code' in error;
    return isForeign ? `It is not a whole gzipped tar (${error.message}).` : messageOf(error);
  }
}
