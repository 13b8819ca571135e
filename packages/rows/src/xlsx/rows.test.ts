import { expect, it } from 'vitest';
import { read } from '../testing/read.ts';
import { workbook, workbookParts, zip } from '../testing/workbook.ts';

const tickets = [['ID', 'Text'], ['007', 'Hi'], ['8']];
const fields = [
  { id: '007', text: 'Hi' },
  { id: '8', text: '' },
];

it.each([
  [{ number: '0.30000000000000004' }, '0.3'],
  [{ number: '1.5E+21' }, '1500000000000000000000'],
  [{ number: '1E-7' }, '0.0000001'],
  [{ number: '12345678901234567890' }, '12345678901234567890'],
  [{ number: '1234.5', format: '[Red]#,##0.00 "days"' }, '1234.5'],
  [{ number: '7', format: '00000' }, '00007'],
  [{ number: '45323', format: 14 }, '2024-02-01'],
  [{ number: '45323.5625', format: 'dd/mm/yyyy hh:mm' }, '2024-02-01T13:30:00'],
  [{ number: '0.5625', format: 20 }, '13:30:00'],
  [{ number: '1.5', format: '[h]:mm' }, '36:00:00'],
  [{ type: 'd', xml: '<v>2024-02-01T00:00:00.000Z</v>' }, '2024-02-01'],
  [{ type: 'b', xml: '<v>1</v>' }, 'TRUE'],
  [{ type: 'e', xml: '<v>#N/A</v>' }, '#N/A'],
  [{ type: 'str', xml: '<f>A1</f><v>sum</v>' }, 'sum'],
  [
    { type: 'inlineStr', xml: '<is><r><t>a </t></r><r><t>b</t></r><rPh><t>c</t></rPh></is>' },
    'a b',
  ],
  ['a_x000D_\nb & _x005F_x000D_', 'a\nb & _x000D_'],
])('reads the cell %j as %j', async (cell, text) => {
  expect((await read(workbook({ A: [['text'], [cell]] }))).fields).toEqual([{ text }]);
});

it('counts dates from 1904 where the workbook does', async () => {
  const book = workbook({ A: [['text'], [{ number: '43861', format: 14 }]] }, { from1904: true });
  expect((await read(book)).fields).toEqual([{ text: '2024-02-01' }]);
});

it('finds the table under a title and beside an empty column, and gives row numbers', async () => {
  const { rows } = await read(
    workbook({ A: [['Report'], [], ...tickets.map((row) => ['', ...row])] }),
  );
  expect(rows).toEqual(fields.map((it, at) => ({ line: at + 4, fields: it })));
});

it('passes over cover and hidden sheets, and says so', async () => {
  const book = workbook(
    { Old: [['id'], ['1']], Cover: [['Report'], ['By Ann']], Tickets: tickets },
    { hidden: ['Old'] },
  );
  expect(await read(book)).toMatchObject({
    fields,
    notes: ['Read the sheet "Tickets" and skipped "Old", "Cover".'],
  });
  expect((await read(book, { sheet: 'old' })).fields).toEqual([{ id: '1' }]);
  await expect(read(book, { sheet: 'New' })).rejects.toThrow(/one of "Old", "Cover", "Tickets"/);
});

it('reports a formula that was never calculated', async () => {
  const { rows } = await read(
    workbook({ A: [['text'], [{ type: 'n', xml: '<f>1+1</f><v/>' }], ['Hi']] }),
  );
  expect(rows).toEqual([
    { line: 2, problem: expect.stringContaining('no saved value') },
    { line: 3, fields: { text: 'Hi' } },
  ]);
});

it('pays nothing for the space before a far-off cell', async () => {
  const row = (line, column) =>
    `<row r="${line}"><c r="${column}${line}" t="str"><v>text</v></c></row>`;
  const { rows } = await read(workbook({ A: row(1, 'A') + row(1_048_576, 'XFD') }));
  expect(rows).toEqual([{ line: 1_048_576, problem: expect.stringContaining('past column 2000') }]);
});

it('refuses a zip bomb, whether or not it states its size', async () => {
  const parts = workbookParts({ A: ' '.repeat(20_000_000) });
  await expect(read(zip(parts))).rejects.toThrow(/would unpack to 19 MiB/);
  await expect(read(zip(parts, (size) => Math.min(size, 9999)))).rejects.toThrow(/damaged/);
});

it('refuses an endless row before it has gathered it', async () => {
  const book = workbook({ A: `<row><c><v>${'1'.repeat(9_000_000)}</v></c></row>` });
  await expect(read(book)).rejects.toThrow(/more than 8 MiB/);
});

it('refuses other zip files and damaged workbooks', async () => {
  await expect(read(zip({ 'a.csv': 'text\nHi' }))).rejects.toThrow(/no xlsx workbook/);
  await expect(read(workbook({ A: tickets }).subarray(0, 400))).rejects.toThrow(/cut short/);
  await expect(read(workbook({ A: '<row>' }))).rejects.toThrow(/damaged/);
});
