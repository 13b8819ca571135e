import { createHash, randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openSqliteStore } from '@interlock/store';
import { describe, expect, it, onTestFinished } from 'vitest';
import { MB } from './limits.ts';
import { createClaims } from './paths.ts';
import { snapshotsIn } from './snapshots.ts';
import { archiveOf, tarOf } from './testing/archives.ts';

const DAY_MS = 86_400_000;

async function* streamOf(...chunks) {
  yield* chunks;
}

describe('snapshots', () => {
  async function given() {
    const dir = mkdtempSync(join(tmpdir(), 'interlock-snapshots-'));
    const store = await openSqliteStore(join(dir, 'store.db'));
    onTestFinished(async () => (await store.close(), rmSync(dir, { recursive: true })));
    const [clock, written] = [{ ms: 0 }, new Map()];
    const update = (cell, ...rest) => (
      written.set(cell.name, cell),
      store.cells.update(cell, ...rest)
    );
    const replica = () => snapshotsIn({ cells: { ...store.cells, update } }, () => clock.ms);
    const stored = async () =>
      (await Promise.all([...written.values()].map(store.cells.read))).filter(Boolean);
    return { clock, replica, stored };
  }

  it('are kept once in small cells, renewed when kept again, and then removed', async () => {
    const { clock, replica, stored } = await given();
    const archive = archiveOf([{ path: 'top/noise', text: randomBytes(2.5 * MB) }]);
    const keep = () => replica().keep(streamOf(archive.subarray(0, 9), archive.subarray(9)));

    const [{ id }, again] = await Promise.all([keep(), keep()]);
    expect([id, again.id]).toEqual(
      Array(2).fill(createHash('sha256').update(archive).digest('hex')),
    );
    expect((await stored()).map((value) => JSON.stringify(value).length < 3 * MB)).toEqual(
      Array(3).fill(true),
    );

    clock.ms = 3 * DAY_MS;
    await keep();
    clock.ms = 5 * DAY_MS;
    expect(archive.equals(await replica().open(id))).toBe(true);
    clock.ms = 7 * DAY_MS;
    expect([await replica().open(id), await stored()]).toEqual([undefined, []]);
  });

  const file = { path: 'top/a', text: 'x'.repeat(2_000) };
  it.each([
    ['no gzip', () => [Buffer.from('<html>')], 'not a whole gzipped tar'],
    ['no tar', () => [gzipSync('x'.repeat(2_000))], 'not a whole gzipped tar'],
    ['cut short', () => [archiveOf([file]).subarray(0, -12)], 'not a whole gzipped tar'],
    ['cut short inside', () => [gzipSync(tarOf([file]).subarray(0, 1_024))], 'not a whole'],
    ['gzipped twice', () => [gzipSync(archiveOf([file]))], 'twice'],
    ['in two folders', () => [archiveOf([file, { path: 'other/b' }])], 'one top folder'],
    ['too large', () => Array(129).fill(Buffer.alloc(MB)), 'over 128 MB'],
    [
      'too large unpacked',
      () => [archiveOf([{ path: 'top/a', size: 513 * MB }])],
      'more than 512 MB',
    ],
  ])('refuse an archive that is %s, and store nothing', async (_, chunks, words) => {
    const { replica, stored } = await given();

    expect((await replica().keep(streamOf(...chunks()))).refusal).toContain(words);
    expect(await stored()).toEqual([]);
  });

  it('count the folders that a path implies among the files', () => {
    const claim = createClaims();
    const deep = (at) => claim(`${at}/${'a/'.repeat(498)}b`, 'leaf');

    for (let at = 0; at < 200; at++) deep(at);
    expect(() => deep(200)).toThrow('more than 100,000 files');
  });
});
