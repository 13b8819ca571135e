import { Finish } from '@interlock/wire';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { delta, json, says, served, sse } from '../testing/server.ts';
import { impliedReason } from './finish.ts';

const done =
  (...list) =>
  (response) =>
    response.end(`${list.map(sse).join('')}data: [DONE]\n\n`);

it.for([
  ['end_turn', Finish.STOP],
  ['STOP_SEQUENCE', Finish.STOP],
  ['COMPLETE', Finish.STOP],
  ['max_tokens', Finish.TRUNCATED],
  ['guardrail_intervened', Finish.REFUSED],
  ['model_context_window_exceeded', Finish.OVERFLOW],
  ['tool_use', Finish.FAILED],
])("takes a gateway's %s for %s", async ([reason, finish]) => {
  const { ask } = await served({}, says('{}', reason));
  expect((await ask()).finish).toBe(finish);
});

it.for([
  ['[DONE]', done(delta({ content: '{"a":' }), delta({ content: '1}' }))],
  ['one plain body', json(200, { choices: [{ message: { content: '{"a":1}' } }] })],
])('takes a whole answer that ends with %s and no reason', async ([, reply]) => {
  const { ask, requests } = await served({}, reply, says('{}'));
  expect(await ask()).toMatchObject({ finish: Finish.STOP, text: '{"a":1}' });
  expect(requests).toHaveLength(1);
});

it.for(['', '{"a":{"b":1}', '```json\n{"a":1}', '<think>Maybe {"a":1}', 'Not {"a":1}'])(
  'asks again when [DONE] follows %j',
  async (content) => {
    const { ask } = await served({}, done(delta({ content })), says('{"second":true}'));
    expect((await ask()).text).toBe('{"second":true}');
  },
);

it('calls an answer truncated when it used its whole cap and gave no reason', async () => {
  const usage = { prompt_tokens: 9, completion_tokens: 256 };
  const { ask } = await served({}, done(delta({ content: '{}' }), { choices: [], usage }));
  expect((await ask()).finish).toBe(Finish.TRUNCATED);
});

it('takes an answer as whole only at its last character', () => {
  const wrap = fc.constantFrom(['', ''], ['```json\n', '\n```'], ['<think>{}</think>\n', '']);
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), wrap, (args, [before, after]) => {
      const text = before + JSON.stringify({ action: 'a', args }) + after;
      expect(impliedReason(text, 0, 9)).toBe('stop');
      const cuts = Array.from(text, (_, at) => impliedReason(text.slice(0, at), 0, 9));
      expect(cuts).not.toContain('stop');
    }),
    { seed: 14, numRuns: 50 },
  );
});
