import { expect, it } from 'vitest';
import { parseRequestJson } from './request-json.ts';

it('keeps the text of a number past 2^53', () => {
  expect(parseRequestJson('[1.5, 1e20]')).toEqual([1.5, '1e20']);
});

it.each([
  [']', 'not valid JSON'],
  ['{"a":1,"a":2}', 'the key "a" twice'],
  ['['.repeat(129), 'may nest 64 levels'],
])('refuses %s', (text, words) => {
  expect(() => parseRequestJson(text)).toThrow(
    expect.objectContaining({ code: 'BAD_JSON', message: expect.stringContaining(words) }),
  );
});
