import { expect, it } from 'vitest';
import { read } from './testing/read.ts';
import { workbook, workbookParts, zip } from './testing/workbook.ts';

const MIB = 2 ** 20;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const wide = (columns, cell) =>
  `${times(columns, (at) => `c${at}`).join()}\n${times(columns, () => cell).join()}\n`;
const onSheet = (last) =>
  workbook(
    Object.fromEntries(times(last, (at) => [`S${at}`, at + 1 < last ? [] : [['text'], ['a']]])),
  );
const problemIn = (content) =>
  read(content).then(
    ({ problems }) => problems[0]?.problem,
    ({ message }) => message,
  );

it.each([
  ['bytes of a CSV row', MIB, (n) => `id,text\n1,${'x'.repeat(n - 2)}\n`, 'larger than 1 MiB'],
  [
    'bytes of a line of JSON',
    MIB,
    (n) => `{"text":"${'x'.repeat(n - 11)}"}\n`,
    'larger than 1 MiB',
  ],
  ['bytes of an item', MIB, (n) => `[{"text":"${'x'.repeat(n - 11)}"}]`, 'larger than 1 MiB'],
  ['levels', 64, (n) => `{"a":${'['.repeat(n - 1)}${']'.repeat(n - 1)}}`, 'more than 64 levels'],
  ['columns', 2_000, (n) => wide(n, '1'), 'more than 2000 columns'],
  ['cells of several lines', 100, (n) => wide(n, '"a\nb"'), 'over 100 cells of several lines'],
  ['sheets', 20, onSheet, 'first 20 visible sheets are empty. Name a sheet'],
])('takes %s up to %i, and says so past that', async (_, most, make, words) => {
  const { fields, problems } = await read(make(most));

  expect([fields.length, problems]).toEqual([1, []]);
  expect(await problemIn(make(most + 1))).toContain(words);
});

it('blames the size of a first line that is too long to be a header', async () => {
  expect(await problemIn('x'.repeat(MIB + 1))).toContain('larger than 1 MiB');
});

it('looks for a closing quote within 8 MiB', async () => {
  const cell = `${'x'.repeat(MIB / 2)}\n`.repeat(16);

  expect(await problemIn(`id,text\n1,a\n2,"${cell}"\n`)).toContain('close it within 8 MiB');
});

it.each([
  ['xl/strings.xml', 128 * MIB + 1, 'larger than 128 MiB'],
  ['xl/styles.xml', 32 * MIB + 1, 'larger than 32 MiB'],
])('refuses a workbook whose %s would unpack to %i bytes', async (part, bytes, words) => {
  const parts = workbookParts({ A: [['text'], ['a']] });
  // The padding keeps the whole within its packing ratio.
  const book = zip(parts, (size) => (size === parts[part].length ? bytes : size));

  expect(
    await problemIn(Buffer.concat([book.subarray(0, -22), Buffer.alloc(MIB), book.subarray(-22)])),
  ).toContain(words);
});
