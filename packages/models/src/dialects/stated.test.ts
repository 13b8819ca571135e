import { Ajv2019 } from 'ajv/dist/2019.js';
import { answerSchema, offersOf } from '@interlock/core';
import { Measure } from '@interlock/wire';
import { expect, it } from 'vitest';
import { aScene } from '../../../core/src/testing/given.ts';
import { matcher } from '../local/testing/matcher.ts';
import { REFUSALS } from '../testing/provider-rules.ts';
import { translator } from './index.ts';

const scene = aScene();
const schema = answerSchema(scene, offersOf(scene, { input: {}, nowMs: 0 }), Measure.STATED);
const stating = (confidence) => ({ action: 'reply', args: { message: 'Hi.' }, confidence });
const ANSWERS = [0, 0.99985, 1, 'high', undefined].map(stating);
const TAKEN = [true, true, true, false, false];

it.each(['strict', 'compact', 'full'])('the %s dialect ends with a stated number', (dialect) => {
  const derived = JSON.parse(translator(dialect)(JSON.stringify(schema)));
  const takes = new Ajv2019({ strict: false }).compile(derived);

  expect(ANSWERS.map((answer) => takes(answer))).toEqual(TAKEN);
  expect(Object.keys((derived.anyOf?.[0] ?? derived).properties).at(-1)).toBe('confidence');
  expect(REFUSALS[dialect]?.(derived) ?? []).toEqual([]);
});

it('the local grammar ends with a stated number from 0 to 1', async () => {
  const { takes } = await matcher(schema);
  const answers = [...ANSWERS, stating(1.5)].map((answer) => JSON.parse(JSON.stringify(answer)));
  expect(answers.map(takes)).toEqual([...TAKEN, false]);
});
