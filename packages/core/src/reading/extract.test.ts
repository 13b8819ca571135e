import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layoutOf } from '../confidence/layout.ts';
import { extract } from './extract.ts';

const OBJECT = { action: 'reply', args: { message: 'Run ```npm i``` or ~~~ {this}.' } };
const JSON_TEXT = JSON.stringify(OBJECT, null, 2);
const prefixed = (text, prefix) => text.replace(/^/gm, prefix);

it.each([
  ['tildes', `~~~json\n${JSON_TEXT}\n~~~`],
  ['four backticks', `\`\`\`\`json\n${JSON_TEXT}\n\`\`\`\``],
  ['a longer closing fence', `\`\`\`\n${JSON_TEXT}\n\`\`\`\`\`  `],
  ['a space before the language', `\`\`\` json\n${JSON_TEXT}\n\`\`\``],
  ['another language', `\`\`\`jsonc\n${JSON_TEXT}\n\`\`\``],
  ['attributes', `\`\`\`{.json title="answer"}\n${JSON_TEXT}\n\`\`\``],
  ['no closing fence', `\`\`\`json\n${JSON_TEXT}`],
  ['Windows line ends', `~~~\n${JSON_TEXT}\n~~~\n`.replaceAll('\n', '\r\n')],
  ['a list item', `1. \`\`\`js\n${prefixed(JSON_TEXT, '   ')}\n   \`\`\``],
  ['a block quote', prefixed(`\`\`\`json\n${JSON_TEXT}\n\`\`\``, '> ')],
  ['another block beside it', `\`\`\`sh\nnpm test\n\`\`\`\nSo:\n\`\`\`json\n${JSON_TEXT}\n\`\`\``],
  ['code in the prose', `\`\`\`this\`\`\` fills {name}:\n\`\`\`json\n${JSON_TEXT}\n\`\`\`\nOK {x}`],
  [
    'a draft in its reasoning',
    `<think>\n~~~\n{"action":"x"}\n~~~\n</think>\n~~~\n${JSON_TEXT}\n~~~`,
  ],
])('reads an answer fenced with %s', (_, answer) => {
  expect(extract(answer)).toMatchObject({ object: OBJECT });
});

it.each([
  ['two objects', `~~~\n${JSON_TEXT}\n~~~\n~~~\n{"action":"refund"}\n~~~`, 'more than one'],
  ['an object outside', `Or {action: "refund"}\n~~~\n${JSON_TEXT}\n~~~`, 'outside'],
  ['an object after the fence', `~~~ {"action":"refund"}\n${JSON_TEXT}\n~~~`, 'outside'],
  ['an unclosed reasoning block', `<think>\n~~~\n${JSON_TEXT}\n~~~`, 'reasoning'],
  ['half an object', '~~~\n{"action":"refund","args":{"amount":12', 'JSON'],
  ['a closing fence that is too short', '~~~~\n{"action":"refund"}\n~~~', 'JSON'],
])('refuses %s', (_, answer, words) => {
  expect(extract(answer).fault).toContain(words);
});

it('reads a fence as the first edition did, when an old journal is replayed', () => {
  expect(extract('~~~\n{"action":"reply"}\n~~~', { edition: 1 })).toHaveProperty('fault');
});

it('finds any object in any fence, and its place in the text', () => {
  const fence = fc
    .tuple(fc.constantFrom('`', '~'), fc.integer({ min: 3, max: 7 }))
    .map(([mark, length]) => mark.repeat(length));
  const prose = fc.constantFrom('', 'Here:\n', 'For {name}:\n\n');
  fc.assert(
    fc.property(fence, prose, fc.string(), (marks, words, text) => {
      const json = JSON.stringify({ text });
      const answer = `${words}${marks} JSON5\n${json}\n${marks}\n${words}`;
      expect(extract(answer).object).toEqual({ text });
      expect(layoutOf(answer).start).toBe(answer.indexOf(json));
    }),
    { seed: 14 },
  );
});

it('rounds a huge float as the first edition did, when an old journal is replayed', () => {
  expect(extract('{"a":1e20}', { edition: 1 })).toHaveProperty('object', { a: 1e20 });
  expect(extract('{"a":1e999}', { edition: 1 })).toHaveProperty('fault');
  expect(extract('{"a":100000000000000000000}', { edition: 1 })).toHaveProperty('fault');
});
