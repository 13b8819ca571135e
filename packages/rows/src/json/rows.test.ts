import { expect, it } from 'vitest';
import { read } from '../testing/read.ts';

const rows = [
  { id: 1, text: 'a "}] b', tags: [{ x: null }] },
  { id: 2, text: 'c', tags: [] },
];
const pretty = (value) => JSON.stringify(value, null, 2);
const lines = rows.map((row) => JSON.stringify(row));

it.each(
  Object.entries({
    'an array': JSON.stringify(rows),
    'an indented array': pretty(rows),
    'an array with a trailing comma': `[\n${lines.join(',\n')},\n]`,
    'a wrapper': JSON.stringify({ tickets: rows }),
    'a wrapper with a row a line': `{"tickets": [\n${lines.join(',\n')}\n]}`,
    'an API page': pretty({ count: 2, tickets: rows, next_page: null, meta: {} }),
    'JSON Lines': `\ufeff${lines.join('\r\n \r\n')}`,
    'indented objects in a row': rows.map(pretty).join('\n'),
    'arrays in a row': lines.map((line) => `[${line}]`).join(''),
  }),
)('reads the rows of %s', async (_, content) => {
  const { fields, problems } = await read(content);
  expect({ fields, problems }).toEqual({ fields: rows, problems: [] });
});

it.each([rows[0], { text: 'a' }, { input: { text: 'a' }, expect: { action: 'b' } }])(
  'takes the lone object %j as one row',
  async (row) => {
    expect((await read(pretty(row))).rows).toEqual([{ line: 1, fields: row }]);
  },
);

it('asks whether an object with a list and fields of its own is one row, unless a name tells', async () => {
  const order = { buyer: 'Ann', items: [{ sku: 'A' }] };
  await expect(read(pretty(order))).rejects.toThrow(/one row, or the rows under "items"/);
  expect((await read(pretty(order), { knownNames: ['buyer'] })).fields).toEqual([order]);
});

it('gives each member of a keyed object its key', async () => {
  expect((await read('{"b": {"n": 1},\n"7": {"n": 2},\n"c": 3}', { keyed: true })).rows).toEqual([
    { line: 1, key: 'b', fields: { n: 1 } },
    { line: 2, key: '7', fields: { n: 2 } },
    { line: 3, problem: expect.stringContaining('not a JSON object') },
  ]);
});

it('streams a wrapper that is larger than a row, and says what stood beside the list', async () => {
  const tickets = Array(3000).fill({ text: 'x'.repeat(500) });
  const { fields, notes, problems } = await read(
    JSON.stringify({ shop: 'A', tickets, users: rows }),
  );
  expect(fields).toHaveLength(3000);
  expect(notes).toEqual(['Skipped "shop", beside the rows under "tickets".']);
  expect(problems).toEqual([{ line: 1, problem: expect.stringContaining('second list, "users"') }]);
});

it('keeps numbers beyond 2^53 as their exact text', async () => {
  const { fields } = await read(
    '{"a": 9007199254740993, "b": [-12345678901234567890, 1e400], "c": 9007199254740991, "d": 0.12345678901234566}',
  );
  expect(fields).toEqual([
    {
      a: '9007199254740993',
      b: ['-12345678901234567890', '1e400'],
      c: 2 ** 53 - 1,
      d: 0.12345678901234566,
    },
  ]);
});

it('respells only known keys and id, and only at the top', async () => {
  const { fields } = await read('{"ID":1,"_id":2,"Order ID":3,"My Note":{"ID":4},"__proto__":5}', {
    knownNames: ['order_id'],
  });
  expect(JSON.stringify(fields[0])).toBe(
    '{"id":1,"_id":2,"order_id":3,"My Note":{"ID":4},"__proto__":5}',
  );
});

const badRows = [
  ['{"a": 1 "b": 2}', 'not valid JSON'],
  ['oops', 'not valid JSON'],
  ['"Hi"', 'not a JSON object'],
  ['{"a": NaN}', 'Write null'],
  ['{"a": 1, "a": 2}', 'Two keys both mean "a"'],
  ['{"id": 1, "ID": 2}', 'Two keys both mean "id"'],
  [`{"a":${'['.repeat(64)}${']'.repeat(64)}}`, 'more than 64 levels'],
  [`{"a":"${'é'.repeat(600_000)}"}`, 'larger than 1 MiB'],
  [`{"a":"${'x'.repeat(1_200_000)}"}`, 'larger than 1 MiB'],
].map(([text, cause]) => ({ text, cause }));

it.each([
  ...badRows,
  { text: '{"a": "cut', cause: 'not valid JSON' },
  { text: '{"a":', cause: 'not valid JSON' },
])('reports a line that is $cause, first or later, and goes on', async ({ text, cause }) => {
  const problem = expect.stringContaining(cause);
  expect((await read([text, lines[0], text, lines[1]].join('\n'))).rows).toEqual([
    { line: 1, problem },
    { line: 2, fields: rows[0] },
    { line: 3, problem },
    { line: 4, fields: rows[1] },
  ]);
});

it.each(badRows)('reports an item that is $cause and goes on', async ({ text, cause }) => {
  expect((await read(`[\n${text},\n${lines[1]}]`)).rows).toEqual([
    { line: 2, problem: expect.stringContaining(cause) },
    { line: 3, fields: rows[1] },
  ]);
});

it('never passes a document that was cut short as whole', async () => {
  for (const whole of [
    pretty(rows),
    pretty({ tickets: rows }),
    pretty({ a: rows[0], b: rows[1] }),
  ]) {
    for (let length = 1; length < whole.length; length++) {
      const { problems } = await read(whole.slice(0, length), { keyed: true });
      expect(problems, whole.slice(0, length)).not.toEqual([]);
    }
  }
});
