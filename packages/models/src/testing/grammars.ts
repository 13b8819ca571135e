import { object } from './prompts.ts';

const text = (limits) => ({ type: 'string', ...limits });
const list = (limits) => ({ type: 'array', items: { enum: ['a', 'b'] }, ...limits });

/** Values' schemas that some grammar compiler refuses as they are, each with a value that fits. */
export const AWKWARD = {
  'a shorthand class': [text({ pattern: '^A\\d{4}$' }), 'A1234'],
  'escaped marks': [text({ pattern: '^(?:[\\w.\\-]+\\.)?v\\d+?$|^none$' }), 'a-b.v2'],
  'an unanchored pattern': [text({ pattern: '\\S' }), ' x '],
  'a lookahead': [text({ pattern: '^(?!no)[a-z]+$' }), 'yes'],
  'a pattern with many repeats': [text({ pattern: '^[a-z]{1,5000}$' }), 'abc'],
  'a pattern in another script': [text({ pattern: '^\\p{Script=Han}+$' }), '日本'],
  'a long text': [text({ maxLength: 4_000 }), 'x'],
  'a rare format': [text({ format: 'iri-reference' }), 'a'],
  'a set': [list({ uniqueItems: true, contains: { const: 'a' }, maxItems: 5_000 }), ['b', 'a']],
  'a tuple': [{ type: 'array', prefixItems: [text(), { type: 'integer' }], items: false }, ['a']],
  'a multiple': [{ type: 'integer', multipleOf: 5, minimum: 0.5, maximum: 1e12 }, 5e11],
  'any value': [{ description: 'Anything.' }, 7],
  'a denial': [{ not: { type: 'null' } }, 'x'],
  'exactly one': [{ oneOf: [{ type: 'integer' }, { type: 'number', maximum: 0 }] }, 3],
  'keys by pattern': [
    {
      type: 'object',
      patternProperties: { '^x': text() },
      propertyNames: { maxLength: 9 },
      additionalProperties: false,
    },
    { x1: 'a' },
  ],
  'one key or another': [
    { ...object({ a: text(), b: text() }, []), anyOf: [{ required: ['a'] }, { required: ['b'] }] },
    { b: 'x' },
  ],
  'a condition': [
    { ...object({ a: text() }), if: object({ a: { const: 'x' } }), then: object({ b: text() }) },
    { a: 'x', b: 'y' },
  ],
  'merged objects': [{ allOf: [object({ a: text() }), object({ b: text() })] }, { a: '', b: '' }],
  'a tree': [{ $ref: '#/$defs/node' }, { under: [{ under: [] }] }],
};

export const AWKWARD_DEFS = {
  node: object({ under: { type: 'array', items: { $ref: '#/$defs/node' }, uniqueItems: true } }),
};
