import { Finish, Measure } from '@interlock/wire';
import { expect, it } from 'vitest';
import { prompt } from '../testing/prompts.ts';
import { fails, json, served } from '../testing/server.ts';

const settings = { provider: 'ollama', context_tokens: 16_000, params: { options: { seed: 1 } } };
const lines =
  (...list) =>
  (response) =>
    response.end(list.map((line) => `${JSON.stringify(line)}\n`).join(''));
const part = (content) => ({ model: 'qwen', message: { content }, done: false });
const last = (done_reason, content = '') => ({
  ...part(content),
  done: true,
  done_reason,
  prompt_eval_count: 9,
  eval_count: 2,
});

it('sets the context, and forbids cutting the prompt', async () => {
  const { ask, requests } = await served(settings, lines(last('stop')));
  await ask();
  expect(requests[0].body).toMatchObject({
    truncate: false,
    shift: false,
    think: false,
    format: JSON.parse(prompt().schemaJson),
    options: { num_ctx: 16_000, num_predict: 256, temperature: 0.1, seed: 1 },
  });
});

it.for([
  [
    'a stream',
    [lines({ message: { thinking: 'Hmm.' } }, part('{'), part('}'), last('stop'))],
    Finish.STOP,
  ],
  ['one indented body', [json(200, last('stop', '{}'))], Finish.STOP],
  ['a stream that hit the cap', [lines(part('{}'), last('length'))], Finish.TRUNCATED],
])('reads %s', async ([, replies, finish]) => {
  const { ask } = await served(settings, ...replies);
  expect(await ask()).toMatchObject({
    text: '{}',
    finish,
    inputTokens: 9,
    outputTokens: 2,
    model: 'qwen',
  });
});

it('asks again after a stream that failed', async () => {
  const died = lines(part('['), { error: 'runner died' });
  const { ask } = await served(settings, died, lines(last('stop', '{}')));
  expect(await ask()).toMatchObject({ text: '{}', finish: Finish.STOP });
});

it('says to pull a model that is not there', async () => {
  const { ask } = await served(settings, fails(404, "model 'small' not found"));
  await expect(ask()).rejects.toThrow('ollama pull');
});

it.for([
  'invalid JSON schema in format',
  'failed to load model vocabulary required for format',
  'Failed to create new sequence: unable to create sampling context',
])('sends only the outline of a schema after "%s", and never pauses', async (words) => {
  const refusal = fails(500, words);
  const { ask, requests } = await served(settings, refusal, lines(last('stop', '{}')), refusal);

  expect((await ask()).finish).toBe(Finish.STOP);
  expect(requests[1].body.format.anyOf[0].properties).toMatchObject({
    action: { const: 'act' },
    args: { additionalProperties: true },
  });
  expect(await ask()).toMatchObject({
    finish: Finish.FAILED,
    detail: expect.stringContaining(words),
  });
  expect(requests).toHaveLength(3);
});

it('takes the tokens of a split character from its line', async () => {
  const logprobs = [' \uFFFD\uFFFD', '\uFFFD'].map((token) => ({ token, logprob: -1 }));
  const { ask } = await served(settings, lines({ ...part(' 日'), logprobs }, last('stop')));
  const { tokens } = await ask({ ...prompt(), measure: Measure.LOGPROBS });
  expect(tokens).toEqual([{ text: ' 日', logprob: -2, rivals: [] }]);
});
