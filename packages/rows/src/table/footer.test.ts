import fc from 'fast-check';
import { expect, it } from 'vitest';
import { read } from '../testing/read.ts';
import { workbook } from '../testing/workbook.ts';

const firstCells = async (content) =>
  (await read(content)).rows.map((row) => row.problem ?? Object.values(row.fields)[0]);

it('keeps a last row called Total whose figures are no sums, and says so', async () => {
  const { fields, notes } = await read('subject,order\nLate parcel,5119\nTotal,5120\n');
  expect(fields.map((it) => it.order)).toEqual(['5119', '5120']);
  expect(notes).toEqual([expect.stringContaining('Kept line 3')]);
  expect(await firstCells('text,order,n\na,7,1\nb,8,1\nTotal,9,2')).toEqual(['a', 'b', 'Total']);
  expect(await firstCells('text,order,n\na,7,0\nb,9,0\nTotal,8,0')).toEqual(['a', 'b', 'Total']);
});

it.each([
  'text,n\na,"$1,200.50"\nb,(200.25)\nTotal,"$1,000.25"',
  'text;n\na;1.200,50 €\nb;-0,5 €\nSumme;1.200,00 €',
  'text,n\na,0.33\nb,0.33\nTotal,0.67',
  'text,n,rate\na,4,10%\nb,6,20%\nGrand total:,10,16%',
  'text,time\na,0:45\nb,0:45\nTotal,1:30',
  'text,order\na,W1\nb,W2\nTotal,2',
])('skips the totals of %j', async (content) => {
  expect(await firstCells(content)).toEqual(['a', 'b']);
});

it('skips a last Total only if it is the sum', async () => {
  const figures = fc.array(fc.integer({ min: 100, max: 1e6 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(figures, fc.nat(2), async (all, error) => {
      const total = all.reduce((sum, each) => sum + each) + error;
      const { fields } = await read(`text,n\n${all.map((n) => `a,${n}\n`).join('')}Total,${total}`);
      expect(fields).toHaveLength(all.length + Math.sign(error));
    }),
    { seed: 1, numRuns: 100 },
  );
});

const table = 'id,text,n\nA,Late,4\nB,Lost,5\n';

it.each([
  '\nFigures exclude returned goods,,',
  '\nFigures exclude returned goods',
  ',,\n* Estimated,,\nAsk the help desk,,',
  'Source: help desk,,',
  '\nSource: help desk, March, 2024',
  'Total,,9\nGenerated on 2024-03-01\nPage 1 of 1',
])('makes no row of the footer %j', async (footer) => {
  const { rows, notes } = await read(table + footer);
  expect(rows.map((row) => row.fields?.id)).toEqual(['A', 'B']);
  expect(notes.at(-1)).toContain('a footnote');
});

it('makes no row of the footnotes of a sheet, or of one column', async () => {
  const rows = [['id', 'text'], ['A', 'Late'], [], ['Prices exclude all taxes']];
  expect(await firstCells(workbook({ A: rows }))).toEqual(['A']);
  expect(await firstCells('text\nLate\n\nSource: help desk')).toEqual(['Late']);
});

it.each([
  ['text,n\na,1\n\nMy card is lost,', 2],
  ['text,n\na,\nNote: my card is lost,', 2],
  ['text\na\nNote: my card is lost', 2],
  ['text\na\n\nb\n\nNote: my card is lost', 3],
  ['text,n\na,1\nNote: my card is lost,\nb,2', 3],
  [`${table}\nC,,`, 3],
  [`${table}\n,My card is lost,`, 3],
])('keeps every row of %j', async (content, count) => {
  expect((await read(content)).fields).toHaveLength(count);
});
