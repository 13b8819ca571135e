import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { afterAll, describe, expect, it } from 'vitest';
import { sharedFile } from '../../../test/support/shared-data.ts';
import { InputFileError, readRows } from './index.ts';
import { readSource } from './testing/read.ts';
import { workbook } from './testing/workbook.ts';

const folder = mkdtempSync(join(tmpdir(), 'rows-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

it.each([
  ['a.json', 'text\nHi'],
  ['a.tsv', 'text,\nHi,'],
  ['a.csv', '[{"text": "Hi"}]'],
  ['a.jsonl', '{\n  "text": "Hi"\n}'],
  ['a.xlsx', '[Text]\nHi'],
  ['a.xls', workbook({ A: [['text'], ['Hi']] })],
])('goes by content where %s is misnamed', async (name, content) => {
  expect((await readSource(saved(name, content))).fields).toEqual([{ text: 'Hi' }]);
});

it.each([
  [join(folder, 'absent.csv'), 'no such file'],
  [folder, 'is a folder'],
  [saved('empty.csv', '\ufeff\n'), 'is empty'],
  [saved('old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex')), 'old .xls'],
  [saved('page.xls', '<html><table>'), 'HTML'],
  [saved('a.gz', gzipSync('text\nHi')), 'gzip'],
  [saved('a.bin', Buffer.from([127, 69, 76, 70, 2, 1, 1, 3, 4, 5])), 'binary'],
])('refuses %s, naming the file and the cause', async (path, cause) => {
  const error = await readSource(path).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputFileError);
  expect(error.code).toBe('BAD_INPUT_FILE');
  expect(error.message).toContain(`Cannot read ${path}: `);
  expect(error.message).toContain(cause);
});

describe.each([
  { format: 'one column', start: 'text\n', row: 'Hi\n' },
  { format: 'CSV', start: 'id,text\n', row: '1,Hi\n' },
  { format: 'JSON Lines', start: '', row: '{"text": "Hi"}\n' },
  { format: 'a JSON array', start: '[\n', row: '{"text": "Hi"},\n' },
])('$format from a pipe', ({ start, row }) => {
  it('gives each row as it arrives', async () => {
    const pipe = new PassThrough();
    const rows = readRows(pipe)[Symbol.asyncIterator]();
    for (const piece of [start + row, row, row]) {
      pipe.write(piece);
      expect((await rows.next()).value.fields.text).toBe('Hi');
    }
    await rows.return();
  });

  it('reads little ahead of its consumer, and closes the source when that stops', async () => {
    let pulled = 0;
    const endless = Readable.from(
      (function* () {
        for (yield start; ; pulled++) yield row.repeat(100);
      })(),
    );
    for await (const { line } of readRows(endless)) if (line > 1000) break;
    expect(pulled).toBeLessThan(50);
    expect(endless.destroyed).toBe(true);
  });
});

describe('public data', () => {
  const asReference = (path) =>
    parse(readFileSync(path, 'utf8').replaceAll('\r\n', '\n'), { columns: true });

  it.for([
    ['test', 1540],
    ['train', 10_003],
  ])('gives every row of banking77 %s as csv-parse does', async ([name, count], context) => {
    const path = sharedFile(context, `data/banking77/${name}.csv`);
    const { rows, fields, notes } = await readSource(path);
    expect(rows).toHaveLength(count);
    expect({ fields, notes }).toEqual({ fields: asReference(path), notes: [] });
  });

  it('gives every table of chinook as csv-parse does', async (context) => {
    const chinook = sharedFile(context, 'data/chinook');
    let count = 0;
    for (const name of readdirSync(chinook).filter((it) => it.endsWith('.csv'))) {
      const { fields } = await readSource(join(chinook, name));
      expect(fields).toEqual(asReference(join(chinook, name)));
      count += fields.length;
    }
    expect(count).toBe(15_607);
  });

  it.for(['orders', 'users', 'products'])(
    'gives the %s of tau-retail by key',
    async (name, context) => {
      const path = sharedFile(context, `data/tau-retail/${name}.json`);
      const { rows } = await readSource(path, { keyed: true });
      expect(Object.fromEntries(rows.map((row) => [row.key, row.fields]))).toEqual(
        JSON.parse(readFileSync(path, 'utf8')),
      );
    },
  );
});
