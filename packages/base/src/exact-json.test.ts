import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseExactJson } from './exact-json.ts';

const quoteHuge = (_, value) =>
  typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? String(value) : value;

it('reads what JSON.parse reads, but for huge numbers', () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 5 }), (text) => {
      expect(parseExactJson(text)).toHaveProperty('value', JSON.parse(text, quoteHuge));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('keeps the text of a number past 2^53, and leaves strings alone', () => {
  const text = '[9007199254740991, -9007199254740993, 1e20, 1e999, "\\" 9007199254740993 ["]';
  const huge = ['-9007199254740993', '1e20', '1e999'];
  expect(parseExactJson(text)).toEqual({
    value: [9007199254740991, ...huge, '" 9007199254740993 ['],
    huge,
  });
});

it.each([
  ['{"a":1,"\\u0061"\n:2}', 'a'],
  ['{"":1,"":2}', ''],
  ['{"a":{"a":1},"b":[{"a":"a"},{"a":"b"}]}', undefined],
])('finds in %j the repeated key %j', (text, key) => {
  expect(parseExactJson(text)).toHaveProperty('repeatedKey', key);
});

it.each(['{90071992547409930: 1}', '[090071992547409930]', '{"\\x":1}', '"a":1', ']', '"a'])(
  'refuses %s',
  (text) => {
    expect(parseExactJson(text)).toBe('invalid');
  },
);

it('stops at the depth that it is given', () => {
  expect(parseExactJson('[{"a":1}]', 2)).toHaveProperty('value', [{ a: 1 }]);
  expect(parseExactJson('[{"a":[1]}]', 2)).toBe('too deep');
});

it('reads millions of escapes, whole or cut off', () => {
  const text = `"${'\\"'.repeat(4 * 2 ** 20 - 1)}`;
  expect(parseExactJson(text)).toBe('invalid');
  expect(parseExactJson(`${text}"`)).toHaveProperty('value.length', 4 * 2 ** 20 - 1);
});
