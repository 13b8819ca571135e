import { parseScene } from '@interlock/scene';
import { expect, it } from 'vitest';
import { instructionsFor } from './instructions.ts';

function instructions(keys) {
  const scene = { description: 'A ticket.', sop: 'sop.md', model: 'main', ...keys };
  const { value, problems } = parseScene('scene.yaml', JSON.stringify(scene), {});
  expect(problems).toEqual([]);
  return instructionsFor(value.definition, 'Decide.');
}
const taking = (properties, more) => ({
  actions: {
    act: { risk: 'low', args: { properties, required: Object.keys(properties), ...more } },
  },
});

it.each([
  [true, '"a": any'],
  [false, '"a": nothing'],
  [{}, '"a": any'],
  [{ type: ['string', 'null'] }, '"a": string | null'],
  [{ type: 'object', required: ['b'] }, '- args.a: {"required":["b"]}'],
  [{ type: ['array', 'null'], items: { type: 'string' } }, '- args.a: {"type":["array","null"]}'],
  [{ type: ['object', 'null'], properties: { b: {} } }, '- args.a.b: Optional.'],
])('tells the model of an argument whose schema is %j', (a, words) => {
  expect(instructions(taking({ a }))).toContain(words);
});

it('spells out what a reference points to', () => {
  const keys = taking({ a: { $ref: '#/$defs/size' } }, { $defs: { size: { enum: ['S'] } } });
  expect(instructions(keys)).toContain('- $defs: {"act_1":{"enum":["S"]}}');
});

it('asks for reasoning first, and tells tools from actions', () => {
  const tools = { find: { description: 'Finds one.', from: 'orders', key: 'input.id' } };
  expect(instructions({ ...taking({}), tools, reasoning: true })).toContain(
    'A tool, whose result you get back. Finds one.\n{"reasoning": string, "action": "find"',
  );
});
