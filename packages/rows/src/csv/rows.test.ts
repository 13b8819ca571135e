import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { read } from '../testing/read.ts';

const clean = 'id,text,order_id\n007,"Café, twice",W1\n1e5,“Refund” €5,W2\n';
const rows = [
  { id: '007', text: 'Café, twice', order_id: 'W1' },
  { id: '1e5', text: '“Refund” €5', order_id: 'W2' },
];
const body = clean.slice(clean.indexOf('\n'));
const separatedBy = (it) => clean.replace(/,(?! )/g, it).replaceAll('"', '');
const texts = async (content, options) =>
  (await read(content, options)).fields.map((it) => it.text);

describe('a table as people save it', () => {
  it.each(
    Object.entries({
      'a byte order mark': `\ufeff${clean}`,
      'UTF-16LE with a mark': Buffer.from(`\ufeff${clean}`, 'utf16le'),
      'UTF-16BE with none': iconv.encode(clean, 'utf-16be'),
      'Windows-1252': iconv.encode(clean, 'windows-1252'),
      semicolons: separatedBy(';'),
      tabs: separatedBy('\t'),
      pipes: separatedBy('|'),
      'a sep= line': `sep=^\n${separatedBy('^')}`,
      CR: clean.replaceAll('\n', '\r'),
      'CR CR LF': clean.replaceAll('\n', '\r\r\n'),
      'a title': `Tickets\n${clean}`,
      'a padded title': `Tickets,,\n,,\n${clean}`,
      'a title with another separator': `Tickets, March\n${separatedBy(';')}`,
      'a title with an open quote': `"Tickets\n\n${clean}`,
      'export details': `Subject,Weekly\nExported,2024-03-01\n\n${clean}`,
      'group names': `Ticket,,Shop\n${clean}`,
      'empty rows': `\n \n${clean},,\n,,,,,\n"","",""\n`,
      'empty outer columns': clean.replace(/^.+$/gm, ',$&,,'),
      'a separator after each row but the header': clean.replace(/W\d/g, '$&,'),
      'a repeated header': clean.replace('1e5', '\ufeffID,Text,Order ID\n1e5'),
      'other spellings': ` ID ,TEXT,Order-Id${body}`,
      'spaces after separators': clean.replace(/,(?! )/g, ', '),
      'a row of units': clean.replace('\n', '\n,(en),$\n'),
      'a row of totals': `${clean}Total,,2\n`,
      'Markdown bars': separatedBy(' | ')
        .replace(/^.+$/gm, '| $& |')
        .replace('\n', '\n|---|---|---|\n'),
    }),
  )('gives the clean rows with %s', async (_, content) => {
    expect(await read(content)).toMatchObject({ fields: rows, problems: [] });
  });

  it('reads the encoding that it is told, and refuses a name that is none', async () => {
    const content = iconv.encode('text\nProszę o zwrot', 'windows-1250');
    expect(await texts(content, { encoding: 'windows-1250' })).toEqual(['Proszę o zwrot']);
    await expect(read(content, { encoding: 'polish' })).rejects.toThrow('names no encoding');
  });

  it('says which lines it skipped', async () => {
    expect((await read(`Tickets\n\n${clean}id,text,order_id\nTotal,,2`)).notes).toEqual([
      'Skipped line 1, above the header: "Tickets".',
      'Skipped line 6, which repeats the header.',
      'Skipped line 7, a row of totals: "Total, 2".',
    ]);
  });

  it('keeps equal rows, and a row called Total that is not the last', async () => {
    expect(await texts('text,n\na,1\na,1\nTotal,2\nb,3')).toEqual(['a', 'a', 'Total', 'b']);
  });

  it.each([
    'Stock list\nsku,qty\nA,1',
    'Stock,\n,\nsku,qty\nA,1',
    'Date,2024-01-02\n\nsku,qty\nA,1',
  ])('finds an unfamiliar header by its shape in %j', async (content) => {
    expect((await read(content)).fields).toEqual([{ sku: 'A', qty: '1' }]);
  });

  it('does not take a row that mentions a known name for the header', async () => {
    const { fields } = await read('Channel,Note\nemail,late\npost,lost', { knownNames: ['email'] });
    expect(fields.map((it) => it.channel)).toEqual(['email', 'post']);
  });

  it('reads Windows-1252 that first shows megabytes in', async () => {
    const content = `text\n${`${'plain '.repeat(200)}\n`.repeat(2000)}Café „Gruß“ €5\n`;
    expect((await texts(iconv.encode(content, 'windows-1252'))).at(-1)).toBe('Café „Gruß“ €5');
  });
});

describe('one column', () => {
  const tickets = [
    'Hello, my card; it broke',
    'a,b',
    'c,d',
    '"Fast" it was not',
    'My 27" screen',
    'a|b\tc',
  ];

  it.each(['text', 'Text', 'Tickets, March\n\ntext', 'Support tickets\nText'])(
    'keeps separators and quotes as text under %j',
    async (header) => {
      expect(await texts([header, ...tickets].join('\n'))).toEqual(tickets);
    },
  );

  it('says which line it took for an unfamiliar header', async () => {
    expect((await read('Refund please\nHi')).notes).toEqual([
      'Took line 1 as the header: "Refund please".',
    ]);
  });

  it('keeps every row when all of them hold a comma', async () => {
    expect(await texts('text\nHi,there\nOh,no\n')).toEqual(['Hi,there', 'Oh,no']);
    expect((await read('feedback\nHi, there\nOh, no\n')).fields).toEqual([
      { feedback: 'Hi, there' },
      { feedback: 'Oh, no' },
    ]);
  });
});

describe('quotes', () => {
  it.each([
    ['"a ""b"", c"', 'a "b", c'],
    ['"a\r\n\r\nb\rc"', 'a\n\nb\nc'],
    ['a "b" c', 'a "b" c'],
    ['"Fast" and "cheap"', '"Fast" and "cheap"'],
    ['"I said "no", twice"', 'I said "no", twice'],
    ['"I said, "no""', 'I said, "no"'],
    ['"I said \\"no\\", twice"', 'I said "no", twice'],
    ['"C:\\"', 'C:\\'],
  ])('reads %j as %j', async (cell, text) => {
    expect((await read(`id,text,n\n1,${cell},"x"\n`)).fields).toEqual([{ id: '1', text, n: 'x' }]);
  });

  it.each(['plain', '"quoted"', 'a "b" c', '""'])(
    'lets an unclosed quote cost one line when a later cell is %s',
    async (later) => {
      const { rows } = await read(`id,text\n1,"open\n2,fine\n3,${later}\n`);
      expect(rows).toMatchObject([
        { line: 2, problem: expect.stringContaining('never closes') },
        { line: 3, fields: { id: '2' } },
        { line: 4, fields: { id: '3' } },
      ]);
    },
  );

  it('warns when a well-formed cell seems to hold whole rows', async () => {
    const { notes } = await read('id,text\n1,"open\n2,fine\n3,size 27"\n');
    expect(notes).toEqual([expect.stringContaining('lines 2 to 4 as one row')]);
  });
});

describe('bad rows', () => {
  it('are reported by physical line while the rest go on', async () => {
    const huge = `"${'x\n'.repeat(600_000)}"`;
    const { rows } = await read(`id,text,n\n1,"a\nb",1\n2,Hi, you,\n3,c\n4,${huge},4\n5,e,\n`);
    expect(rows).toEqual([
      { line: 2, fields: { id: '1', text: 'a\nb', n: '1' } },
      { line: 4, problem: expect.stringContaining('4 cells and the header has 3') },
      { line: 5, problem: expect.stringContaining('2 cells and the header has 3') },
      { line: 6, problem: expect.stringContaining('larger than 1 MiB') },
      { line: 600_007, fields: { id: '5', text: 'e', n: '' } },
    ]);
  });

  it('include one with a value past the last name', async () => {
    expect((await read('id,text,\n1,Hi, you\n')).problems[0].problem).toMatch(
      /Column 3 .* no name/,
    );
  });
});

describe('column names', () => {
  it('become snake case unless they are known or lower camel case', async () => {
    const header = 'Order_Id,UserID,zipCode,Item No.,Größe,__proto__,_id,#,';
    const { fields } = await read(`${header}Text\n1,2,3,4,5,6,7,8,9`, { knownNames: ['itemNo'] });
    expect(Object.keys(fields[0]).join()).toBe(
      'order_id,user_id,zipCode,itemNo,größe,__proto__,_id,#,text',
    );
  });

  it('are made up for an index column that has none', async () => {
    expect((await read(',text\n0,Hi\n')).fields).toEqual([{ column_1: '0', text: 'Hi' }]);
  });
});

it.each([
  ['Order ID,order_id\n1,2', /columns 1 and 2 on line 1 both mean "order_id"/],
  ['Where is my card?\nIt broke', /no header: line 1/],
  ['1,My card broke,W1\n2,Hi,W2', /no header: line 1/],
  ['How do I find my card?,lost\nWhere is it?,lost', /no header: line 1/],
  ['Hello, my card is lost\nHi, where is it', /no header: line 1/],
  ['Stock report\n\nfeedback\nBad', /either line 1 or line 3/],
  ['a,b;c\n1,2;3', /either "," or ";"/],
  ['Stock\nsku,qty\nA,1', /line 1 may be a title/],
  ['id,"text\n1,Hi', /line 1/],
  [iconv.encode('text\nГде моя карта', 'windows-1251'), /Save it as UTF-8/],
])('stops rather than guess at %j', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

it('notes once that a point between semicolons may group thousands', async () => {
  const table = 'id;amount\n1;12,5\n2;1.234\n3;2.500\n';

  expect((await read(table)).notes).toEqual([expect.stringContaining('Line 3 has 1.234')]);
  expect((await read(table, { settlesNumbers: true })).notes).toEqual([]);
  expect((await read('id,amount\n1,1.234\n')).notes).toEqual([]);
});
