import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { workbook } from '../../../rows/src/testing/workbook.ts';
import { openEngine } from '../engine/engine.ts';
import { openDesk } from '../testing/desk.ts';

async function read(content, setting = {}, name = 't.csv') {
  const desk = await openDesk({ [name]: content }, setting);
  onTestFinished(desk.close);
  const { columns, rows } = await desk.task().finalize({ view: 't' });
  const table = columns.map(({ name }, at) => [name, rows.map((row) => row[at])]);
  return { table: Object.fromEntries(table), notes: desk.notes, desk };
}

it('reads the same table from CSV, TSV, JSON and xlsx, to the same hash', async () => {
  const desk = await openDesk({
    'a.csv':
      'Day,Zip Code,Unit Price\n1/31/2024,01234,"$1,234.50"\n2/1/2024,99999,n/a\nTotal,,1234.5\n',
    'b.tsv':
      'day\tzip_code\tunitPrice\n31.01.2024\t01234\t1.234,50 €\n01.02.2024\t99999\t-\n-\t\t-\n',
    'c.json':
      '[{"day":"2024-01-31","zip code":"01234","unit price":1234.5},{"day":"Feb 1, 2024","zip code":99999}]',
    'd.xlsx': workbook({
      one: [
        ['Day', 'Zip code', 'Unit price'],
        [{ number: 45_322, format: 14 }, { number: 1234, format: '00000' }, { number: 1234.5 }],
        [{ number: 45_323, format: 14 }, '99999', 'NULL'],
      ],
    }),
  });
  onTestFinished(desk.close);

  expect(await desk.rows(['sort', { view: 'a', by: [] }])).toEqual([
    ['2024-01-31', '01234', 1234.5],
    ['2024-02-01', '99999', null],
  ]);
  const { tables } = JSON.parse(readFileSync(join(desk.folder, `${desk.data.id}.json`), 'utf8'));
  expect(new Set(tables.map(({ hash }) => hash)).size).toBe(1);
});

it("keeps Parquet's types, and its widest integers", async () => {
  const { desk } = await read('a,b\nx,1\n');
  const [engine, path] = [
    await openEngine({ scratch: desk.dir, memoryMb: 64 }),
    join(desk.dir, 'p'),
  ];
  await engine.run(
    `COPY (SELECT 0.1::FLOAT AS "Rate", 'nan'::DOUBLE AS gap, 18446744073709551615::UBIGINT AS id, [1, 2] AS tags, TIMESTAMPTZ '2024-01-01 01:00:00+02' AS seen) TO '${path}' (FORMAT parquet)`,
  );
  engine.close();

  expect((await read(readFileSync(path), {}, 't.parquet')).table).toEqual({
    rate: [0.1],
    gap: [null],
    id: ['18446744073709551615'],
    tags: ['[1,2]'],
    seen: ['2023-12-31 23:00:00'],
  });
});

it('leaves as text what is no quantity, and says why where that may surprise', async () => {
  const { table, notes } = await read(
    'Land,Paid,Rate,Slip,Part No,Big,At,Date\nNA,$1,5%,1,10,1e+21,2024-01-01T00:30+01:00,45322\nDE,€2,6,x,11,2,,45323\n',
    { text: ['Part No'] },
  );

  expect(table).toMatchObject({
    land: ['NA', 'DE'],
    rate: ['5%', '6'],
    part_no: ['10', '11'],
    big: [1e21, 2],
  });
  expect(notes).toEqual(
    [
      'mixes currencies',
      'both "5%" on line 2 and "6"',
      '"x" on line 3',
      'at is in UTC',
      'date holds numbers',
    ].map((words) => expect.stringContaining(words)),
  );
});

describe('a cell with two readings', () => {
  it.each([
    ['k,v\na,01/02/2024\n', '"01/02/2024" on line 2, which can be read in two ways. Give --dates'],
    ['k,v\na,31/01/24\n', 'only two digits'],
    ['k,v\na,31/01/2024\nb,01/31/2024\n', 'has both'],
    ['k;v\na;1.234\n', 'Give --decimal'],
    ['k,v\na,1.234\nb,"1,234"\n', 'Give --decimal'],
    ['k,v\na,1.234 €\n', 'Give --decimal'],
    ['tags,v\n"1,2",1.234\n', 'Give --decimal'],
    ['[{"v":1.234},{"v":"1,5"}]', 'has both "1.234" on line 1 and "1,5"'],
  ])('stops %j', async (content, words) => {
    await expect(read(content)).rejects.toThrow(words);
  });

  it('is read as the user says, unless the file refutes that', async () => {
    const setting = { dates: 'day-first', decimal: 'comma' };
    const { table, notes } = await read('d;v\n01/02/70;1.234\n', setting);

    expect(table).toEqual({ d: ['1970-02-01'], v: [1234] });
    expect(notes).toEqual([expect.stringContaining('1969 to 2068')]);
    await expect(read('k,d\na,01/31/2024\n', setting)).rejects.toThrow('does not fit dates');
  });

  it('is never a number that a workbook stores', async () => {
    const book = workbook({
      one: [
        ['typed', 'stored'],
        ['1,5', { number: 1.234 }],
      ],
    });

    for (const setting of [{}, { decimal: 'comma' }])
      expect((await read(book, setting, 't.xlsx')).table).toEqual({
        typed: [1.5],
        stored: [1.234],
      });
  });
});
