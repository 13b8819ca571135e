import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { ticket } from '../testing/entries.ts';
import { backUp, restore } from './backup.ts';
import { openSqliteStore } from './store.ts';

async function givenStore() {
  const dir = mkdtempSync(join(tmpdir(), 'interlock #?%20é-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const at = (name) => join(dir, name);
  const store = openSqliteStore(at('store.db'), { isChecked: true });
  for (let n = 0; n < 20; n += 1)
    await store.journals.append(`t${n}`, [ticket({ text: 'x'.repeat(2_000) })]);
  await store.close();
  backUp(at('store.db'), at('copy.db'));
  return { dir, at, copy: readFileSync(at('copy.db')) };
}

it.each([
  ['text', ({ at }) => writeFileSync(at('bad'), 'id,text\n'.repeat(99))],
  ['empty', ({ at }) => writeFileSync(at('bad'), '')],
  ['cut short', ({ at, copy }) => writeFileSync(at('bad'), copy.subarray(0, -4_096))],
  ['overwritten in part', ({ at, copy }) => writeFileSync(at('bad'), copy.fill(7, 8_192, 16_384))],
  ["another program's", ({ at }) => new Database(at('bad')).exec('CREATE TABLE other (a)')],
  ['newer', ({ at, copy }) => writeFileSync(at('bad'), copy.fill(9, 63, 64))],
])('restores nothing from a file that is %s', async (_, spoil) => {
  const given = await givenStore();
  const { at, dir } = given;
  spoil(given);
  const before = [readFileSync(at('store.db')), readdirSync(dir)];

  expect(() => restore(at('bad'), at('store.db'), at('aside'))).toThrow('Nothing was changed');
  expect([readFileSync(at('store.db')), readdirSync(dir)]).toEqual(before);
});

it('writes over an earlier backup, and over no other file', async () => {
  const { at } = await givenStore();
  writeFileSync(at('notes.txt'), 'Mine.');

  expect(backUp(at('store.db'), at('copy.db'))).toBe(20);
  expect(() => backUp(at('store.db'), at('notes.txt'))).toThrow('no backup');
});

it('keeps the store that a restore replaces', async () => {
  const { at } = await givenStore();
  const before = readFileSync(at('store.db'));

  expect(restore(at('copy.db'), at('store.db'), at('aside'))).toBe(20);
  expect(readFileSync(at('aside/store.db')).equals(before)).toBe(true);
});

it('takes nothing more once it has met damage', async () => {
  const { at, copy } = await givenStore();
  const start = copy.indexOf('x'.repeat(1_000)) & ~4_095;
  writeFileSync(at('bad.db'), copy.fill(7, start, start + 4_096));
  const store = openSqliteStore(at('bad.db'));
  onTestFinished(() => store.close());

  const reads = Array.from({ length: 20 }, (_, n) => store.journals.read(`t${n}`));

  await expect(Promise.all(reads)).rejects.toThrow('is damaged');
  await expect(store.journals.append('new', [ticket({})])).rejects.toThrow('is damaged');
  await expect(store.ping()).rejects.toThrow('is damaged');
});

it('tells an older file under a newer log, though its structure is whole', async () => {
  const { at } = await givenStore();
  async function withStatus(status, whileOpen = () => undefined) {
    const store = openSqliteStore(at('store.db'), { isChecked: true, isEngine: true });
    if (status)
      await store.records.put('orders', [{ key: '1', json: `"${status}"` }], { replace: true });
    whileOpen();
    await store.close();
  }
  await withStatus('delivered');
  copyFileSync(at('store.db'), at('old.db'));
  await withStatus('refunded');
  await withStatus(undefined, () => copyFileSync(at('store.db-wal'), at('old.db-wal')));

  expect(() => openSqliteStore(at('old.db'), { isChecked: true })).toThrow('older than');
});
