import { Ajv2019 } from 'ajv/dist/2019.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sharedLines } from '../../../../test/support/shared-data.ts';
import { answerSchema, object } from '../testing/prompts.ts';
import { REFUSALS } from '../testing/provider-rules.ts';
import { canSay, guessValue, hoistReferences } from '../testing/values.ts';
import { JSON_TEXT } from './closed-value.ts';
import { translator } from './index.ts';

const string = { type: 'string' };
const derive = (dialect, args, defs) =>
  JSON.parse(translator(dialect)(JSON.stringify(answerSchema(args, defs))));
const argsOf = (dialect, args, defs) => derive(dialect, args, defs).properties.args.anyOf[0];
const many = (count, value) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`key${at}`, value]));
const nested = (levels, leaf, wrap) => (levels === 0 ? leaf : wrap(nested(levels - 1, leaf, wrap)));
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const ids = Array.from({ length: 3_000 }, (_, at) => `item-${at}`);

const HARD_CASES = {
  'a free-form object': [object({ meta: { type: 'object' } }), { meta: { a: 1 } }],
  'a map beside listed keys': [
    { ...object({ a: string }), additionalProperties: string },
    { a: 'x', b: 'y' },
  ],
  'a value of any type': [object({ value: {} }), { value: { deep: [1] } }],
  'text or a map': [object({ value: { type: ['string', 'object'] } }), { value: { a: 1 } }],
  'merged objects': [
    { allOf: [ref('base'), object({ b: string })] },
    { a: 'x', b: 'y' },
    { base: object({ a: string }) },
  ],
  'keys that a condition adds': [
    { ...object({ a: string }), if: object({ a: { const: 'x' } }), then: object({ b: string }) },
    { a: 'x', b: 'y' },
  ],
  'a tuple': [
    object({ pair: { type: 'array', prefixItems: [string, { type: 'integer' }], items: false } }),
    { pair: ['a', 1] },
  ],
  'a mixed enum': [object({ value: { enum: ['say "hi"', 1, null, true] } }), { value: 'say "hi"' }],
  'a tree': [
    ref('node'),
    { children: [{ children: [{}] }] },
    { node: object({ children: { type: 'array', items: ref('node') } }, []) },
  ],
  'a reference to itself': [
    object({ a: ref('loop') }),
    { a: 'x' },
    { loop: { anyOf: [string, ref('loop')] } },
  ],
  'references that multiply': [
    ref('n0'),
    {},
    Object.fromEntries(
      Array.from({ length: 30 }, (_, at) => [
        `n${at}`,
        object(many(8, at < 29 ? ref(`n${at + 1}`) : string), []),
      ]),
    ),
  ],
  '3,000 choices': [object({ id: { enum: ids } }), { id: 'item-2999' }],
  '6,000 properties': [object(many(6_000, string), []), { key5999: 'x' }],
  '60 optional properties': [object(many(60, string), []), { key59: 'x' }],
  '20 levels': [nested(20, string, (a) => object({ a })), nested(20, 'x', (a) => ({ a }))],
  'a key named __proto__': [object({ ['__proto__']: string }), { ['__proto__']: 'x' }],
};

describe.each(['strict', 'compact'])('the %s dialect', (dialect) => {
  it.for(Object.keys(HARD_CASES))(
    'is accepted, and leaves a valid answer possible, with %s',
    (name) => {
      const [args, value, defs] = HARD_CASES[name];
      const derived = derive(dialect, args, defs);
      expect(REFUSALS[dialect](derived)).toEqual([]);
      expect(canSay(derived, { action: 'act', args: value })).toBe(true);
    },
  );

  it('keeps the order of keys, the choices and the descriptions', () => {
    const schema = answerSchema(
      object({ z: { enum: ['b', 'a'], description: 'Last.' }, a: string }),
    );
    for (const branch of schema.anyOf)
      branch.properties = { reasoning: string, ...branch.properties };
    const { properties } = JSON.parse(translator(dialect)(JSON.stringify(schema)));

    expect(Object.keys(properties)).toEqual(['reasoning', 'action', 'args']);
    expect(properties.action.enum).toEqual(['act', 'handoff']);
    expect(Object.entries(properties.args.anyOf[0].properties)).toEqual([
      ['z', { type: 'string', enum: ['b', 'a'], description: 'Last.' }],
      ['a', string],
    ]);
  });

  it.for([{}, { additionalProperties: string }, { enum: [{ a: 1 }] }])(
    'never asks for JSON in a string where %j would leave it a string',
    (value) => {
      expect(argsOf(dialect, object({ outer: object({ value }) })).properties.outer).toEqual(
        JSON_TEXT,
      );
    },
  );

  it('loosens no more than it must', () => {
    const args = object({
      queue: { enum: ['cards'] },
      id: { enum: ids },
      meta: { type: 'object' },
    });
    const { properties } = argsOf(dialect, args);
    expect(properties.queue.enum).toEqual(['cards']);
    expect(properties.id).toEqual(string);
    expect(properties.meta).toEqual(JSON_TEXT);
  });
});

it('makes an optional property nullable for OpenAI, and leaves it optional for Anthropic', () => {
  const args = object({ a: string }, []);
  expect(argsOf('strict', args)).toMatchObject({
    required: ['a'],
    properties: { a: { anyOf: [string, { type: 'null' }] } },
  });
  expect(argsOf('compact', args)).toMatchObject({ required: [], properties: { a: string } });
});

it.for([
  ['function-calls', 300, 290],
  ['schemastore', 100, 70],
])(
  'keeps every schema of %s acceptable and its valid answers possible',
  ([file, count, leastSampled], context) => {
    const rows = sharedLines(context, `data/json-schemas/${file}.jsonl`);
    const dice = fc.sample(fc.noBias(fc.nat(9_999)), { seed: 7, numRuns: 5_003 });
    let roll = 0;
    const random = () => dice[roll++ % dice.length] / 10_000;
    const ajv = new Ajv2019({
      strict: false,
      validateSchema: false,
      validateFormats: false,
      unicodeRegExp: false,
      code: { optimize: false },
    });
    const validatorOf = (schema) => {
      try {
        return ajv.compile(schema);
      } catch {
        return () => false;
      }
    };
    const sampled = new Set();

    for (const { id, schema } of rows) {
      const { args, defs } = hoistReferences(schema);
      const validate = validatorOf({ ...args, $defs: defs });
      const valid = Array.from({ length: 20 }, () => guessValue(args, defs, random))
        .filter((value) => typeof value === 'object')
        .filter((value) => validate(value));
      if (valid.length > 0) sampled.add(id);
      const allows = validatorOf(derive('full', args, defs));
      const barred = valid.filter((value) => !allows({ action: 'act', args: value }));
      expect.soft(barred.slice(0, 1), `full ${id}`).toEqual([]);
      for (const dialect of ['strict', 'compact']) {
        const derived = derive(dialect, args, defs);
        expect(REFUSALS[dialect](derived), `${dialect} ${id}`).toEqual([]);
        const impossible = valid.filter(
          (value) => !canSay(derived, { action: 'act', args: value }),
        );
        expect.soft(impossible.slice(0, 1), `${dialect} ${id}`).toEqual([]);
      }
    }
    expect(rows).toHaveLength(count);
    expect(sampled.size).toBeGreaterThanOrEqual(leastSampled);
  },
);
