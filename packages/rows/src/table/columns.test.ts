import { expect, it } from 'vitest';
import { read } from '../testing/read.ts';
import { workbook } from '../testing/workbook.ts';

it('reads a repeated column as a list, less its padding', async () => {
  const { fields, notes } = await read(
    'Issue key,Labels,Comment,Labels,Comment\nSUP-1,login,Tried,urgent,Again\nSUP-2,vat,,,Late\nSUP-3,,,,\n',
  );
  expect(fields).toEqual([
    { issue_key: 'SUP-1', labels: ['login', 'urgent'], comment: ['Tried', 'Again'] },
    { issue_key: 'SUP-2', labels: ['vat'], comment: ['', 'Late'] },
    { issue_key: 'SUP-3', labels: [], comment: [] },
  ]);
  expect(notes).toContain('Read the 2 columns named "Labels" as one list.');
});

it.each([
  ['Order,Order #,Discount %,Discount', 'order,order_number,discount_percent,discount'],
  ['Price ($),Price (€),Price ₹,Item #', 'price_dollar,price_euro,price_u20b9,item'],
  ['C,C++,Age <18,Age >18', 'c,c_plus_plus,age_under_18,age_over_18'],
  ['Region,1/11/2024,11/1/2024,Year', 'region,1_11_2024,11_1_2024,year'],
  ['Region,2024-01,2024-02,2024-03', 'region,2024_01,2024_02,2024_03'],
])('gives each column of %s a field', async (header, names) => {
  const { fields } = await read(`${header}\nlamp,17,5,10\n`, { knownNames: ['order'] });
  expect(Object.keys(fields[0]).join()).toBe(names);
  expect(Object.values(fields[0])).toEqual(['lamp', '17', '5', '10']);
});

it('takes date cells over figures for a header, under a title too', async () => {
  const months = [45292, 45323].map((number) => ({ number, format: 'mmm-yy' }));
  const table = [
    ['Region', ...months],
    ['North', { number: 5 }, { number: 6 }],
  ];
  for (const rows of [table, [['Sales by month'], [], ...table]]) {
    expect((await read(workbook({ A: rows }))).fields).toEqual([
      { region: 'North', '2024_01_01': '5', '2024_02_01': '6' },
    ]);
  }
});

it.each(['Ann,2024-01-01,2024-02-01\nBob,2024-03-01,2024-04-01', 'Ann,yes,yes\nBob,yes,no'])(
  'takes no row of data for a header in %j',
  async (content) => {
    await expect(read(content)).rejects.toThrow('no header');
  },
);
