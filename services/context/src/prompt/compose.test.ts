import { conversationOf, offersOf } from '@interlock/core';
import { compileScene } from '@interlock/scene';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compose } from './compose.ts';
import { instructionsFor } from '../../../../packages/core/src/prompt/instructions.ts';
import { countTokens } from '../../../../packages/core/src/prompt/tokens.ts';

const SOP = 'Refunds above 50 need a human. '.repeat(20).trim();

function sceneWith(args) {
  const definition = {
    description: 'd',
    sop: 's',
    model: 'm',
    actions: { tag: { risk: 'low', args } },
  };
  const scene = compileScene({ name: 's', definitionJson: JSON.stringify(definition) }, 'v');
  return { ...scene, source: { instructions: instructionsFor(scene, SOP) } };
}

const scene = sceneWith({ properties: {} });
const passages = ['best', 'second', 'third'].map((id) => ({
  id,
  heading: 'H',
  text: `${id} `.repeat(100),
}));
const turns = ['one', 'two'].map((word) => ({
  prompted: { hidden: {} },
  answer: { text: `${word} `.repeat(100) },
  verdict: { faults: [`Not ${word}.`] },
}));

function promptFor(budget, retrieved = { passages, weak: false }) {
  const task = {
    submitted: { inputJson: '{"text":"my ticket"}' },
    retrieved,
    seats: new Map([[1, { turns }]]),
    round: 1,
  };
  const composed = compose(task, scene, offersOf(scene, {}), {
    budget,
    redaction: { kinds: [], values: [] },
  });
  return {
    ...composed,
    text: conversationOf(task, scene, composed)
      .map(({ text }) => text)
      .join('\n'),
  };
}

it('cuts the weakest knowledge first, then old attempts, and never the SOP, the task or the last reason', () => {
  const order = ['third', 'second', 'best', 'turn 1'];
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1_200 }), (budget) => {
      const { cut, text, estimatedTokens } = promptFor(budget);

      expect(cut).toEqual(order.slice(0, cut.length));
      expect(estimatedTokens <= budget || cut.length === order.length).toBe(true);
      for (const kept of [SOP, 'my ticket', 'Not two.']) expect(text).toContain(kept);
      for (const { id } of passages) expect(text.includes(`[${id}]`)).toBe(!cut.includes(id));
    }),
    { seed: 1 },
  );
  expect(promptFor(promptFor(Infinity).estimatedTokens - 1).cut).toEqual(['third']);
});

it('says so when retrieval was weak', () => {
  expect(promptFor(9_999, { passages: [], weak: true }).text).toContain(
    'found nothing that clearly applies',
  );
  expect(promptFor(9_999).text).not.toContain('found nothing');
});

it('shows the model all that the schema says', () => {
  const { source } = sceneWith({
    properties: {
      queue: { enum: ['a', 'b'], description: 'The team.' },
      lines: {
        type: 'array',
        minItems: 1,
        items: { properties: { sku: { type: 'string', pattern: '^S' } }, required: ['sku'] },
      },
    },
    required: ['queue'],
  });
  expect(source.instructions).toContain(
    [
      '{"action": "tag", "args": {"queue": "a" | "b", "lines": [{"sku": string}, ...]}}',
      '- args.queue: The team.',
      '- args.lines: Optional. {"minItems":1}',
      '- args.lines[].sku: {"pattern":"^S"}',
    ].join('\n'),
  );
});

it('counts tokens with its lower bound below its upper', () => {
  expect(countTokens('The parcel is late.')).toEqual({ least: 4, most: 5 });
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary' }),
      (text) => countTokens(text).least <= countTokens(text).most,
    ),
    { seed: 2 },
  );
});
