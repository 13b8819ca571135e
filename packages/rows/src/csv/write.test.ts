import { expect, it } from 'vitest';
import { csvLine } from '../index.ts';

it.each(['=1+1', '+1', '-1+2', '@SUM(A1)', '  =1', '\u00a0=1', '\u200b=1', '＝1', '－A1', '\t1'])(
  'keeps %j from running as a formula',
  (cell) => {
    expect(csvLine([cell])).toBe(cell.startsWith('\t') ? `"'${cell}"\r\n` : `'${cell}\r\n`);
  },
);

it('leaves negative numbers as numbers', () => {
  expect(csvLine([-5, '-1.25', -1e-7, -3n])).toBe('-5,-1.25,-1e-7,-3\r\n');
});

it('quotes whatever could start another cell, and writes other values as JSON', () => {
  expect(csvLine(['a,b', 'a;=1', 'a\n=1', null, true, { a: 1 }])).toBe(
    '"a,b","a;=1","a\n=1",,true,"{""a"":1}"\r\n',
  );
});
