import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AWKWARD, AWKWARD_DEFS } from '../testing/grammars.ts';
import { answerSchema, object } from '../testing/prompts.ts';
import { translator } from './index.ts';
import { portablePattern } from './portable-pattern.ts';

const sent = (value, defs = AWKWARD_DEFS) =>
  translator('full')(JSON.stringify(answerSchema(object({ value }), defs)));
const reduced = (value) => JSON.parse(sent(value)).anyOf[0].properties.args.properties.value;

it.for(Object.entries(AWKWARD))(
  'still allows %s, without the hard keywords',
  ([, [schema, value]]) => {
    const allows = new Ajv2020({ strict: false }).compile(JSON.parse(sent(schema)));
    expect(allows({ action: 'act', args: { value } })).toBe(true);
    expect(sent(schema)).not.toMatch(
      /uniqueItems|contains|multipleOf|patternProp|propertyNames|oneOf|allOf|"(not|if)"|\\\\|[45]000/,
    );
  },
);

it.for([
  { type: 'string', minLength: 1, maxLength: 200 },
  { type: 'string', format: 'date' },
  { type: 'integer', minimum: 0, maximum: 500 },
  { type: 'array', items: { enum: ['a', 1] }, minItems: 1, maxItems: 3 },
  { $ref: '#/$defs/node' },
])('keeps %j', (schema) => expect(reduced(schema)).toEqual(schema));

it('ends on references that multiply', () => {
  const inner = (at) => ({ type: 'object', allOf: [{ $ref: `#/$defs/n${(at + 1) % 30}` }] });
  const defs = Array.from({ length: 30 }, (_, at) => [
    `n${at}`,
    object({ a: inner(at), b: inner(at) }),
  ]);
  expect(sent(inner(0), Object.fromEntries(defs)).length).toBeLessThan(5_000_000);
});

it.for([
  ['^A\\d{4}$', '^A[0-9]{4,4}$'],
  ['^[\\-\\w]+\\.x$', '^[A-Za-z0-9_-]{1,}[.]x$'],
  ['^a$|^b$', '^(a|b)$'],
  ['^a|b$', undefined],
  ['^.*$', undefined],
  ['^[^a]$', undefined],
  ['^[ -z]$', undefined],
  ['^(a{50}){50}$', undefined],
  ['^(', undefined],
])('writes the pattern %s as %s', ([source, written]) => {
  expect(portablePattern(source)).toBe(written);
});

it('never changes what a pattern matches', () => {
  const atom = fc.constantFrom(
    'a',
    '1',
    '-',
    '\\.',
    '\\d',
    '\\w',
    '[a\\-z]',
    '[+-/]',
    '(?:a|1-)',
    '.',
  );
  const piece = fc.tuple(atom, fc.constantFrom('', '?', '*', '+?', '{2}', '{1,3}'));
  const source = fc
    .array(piece, { minLength: 1, maxLength: 3 })
    .map((all) => `^${all.flat().join('')}$`);
  const text = fc.string({ unit: fc.constantFrom(...'ab1-._z,'), maxLength: 4 });
  fc.assert(
    fc.property(source, fc.array(text, { minLength: 30, maxLength: 30 }), (given, texts) => {
      const matching = (pattern) => texts.filter((each) => new RegExp(pattern, 'u').test(each));
      expect(matching(portablePattern(given) ?? given)).toEqual(matching(given));
    }),
    { seed: 14, numRuns: 300 },
  );
});
