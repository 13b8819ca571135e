import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseExactJson } from './exact-json.ts';

const quoteHuge = (_, value) =>
  typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? String(value) : value;

it('reads what JSON.parse reads, but for huge numbers', () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 5 }), (text) => {
      expect(parseExactJson(text)).toEqual(JSON.parse(text, quoteHuge));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('keeps the text of a number past 2^53, and leaves strings alone', () => {
  const text = '[9007199254740991, -9007199254740993, 1e999, "\\" 9007199254740993 ["]';
  expect(parseExactJson(text)).toEqual([
    9007199254740991,
    '-9007199254740993',
    '1e999',
    '" 9007199254740993 [',
  ]);
});

it.each(['{90071992547409930: 1}', '[090071992547409930]', '{"a":1,"\\u0061":2}', '"a":1', ']'])(
  'refuses %s',
  (text) => {
    expect(() => parseExactJson(text)).toThrow(expect.objectContaining({ code: 'BAD_JSON' }));
  },
);

it('reads a largest body that is cut off inside a string of escapes', () => {
  const text = `"${'\\"'.repeat(4 * 2 ** 20 - 1)}`;
  expect(() => parseExactJson(text)).toThrow('not valid JSON');
  expect(parseExactJson(`${text}"`)).toHaveLength(4 * 2 ** 20 - 1);
});
