import { Finish, Measure } from '@interlock/wire';
import { describe, expect, it } from 'vitest';
import { prompt } from '../testing/prompts.ts';
import { ALWAYS_THINKS, claude, gpt, TAKES_NONE, THOUGHT_TOKENS } from '../testing/reasoners.ts';
import { delta, events, fails, json, says, served } from '../testing/server.ts';

const WEIGHED = { ...prompt(), measure: Measure.LOGPROBS };
const ANSWERED = { finish: Finish.STOP, text: '{}' };

describe('an OpenAI reasoning model', () => {
  it.for(['gpt-6-luna', 'gpt-6-sol', 'gpt-6.1-terra', 'gpt-5.6-sol', 'openai/gpt-5.4-mini'])(
    '%s gives probabilities at the first call, with thinking off',
    async (model) => {
      const { ask, requests } = await served({ model }, gpt(TAKES_NONE));
      expect(await ask(WEIGHED)).toMatchObject({ ...ANSWERED, tokens: [{ logprob: -0.1 }] });
      expect(requests.map(({ body }) => body)).toMatchObject([
        { reasoning_effort: 'none', temperature: 0.1, top_logprobs: 5, max_completion_tokens: 256 },
      ]);
    },
  );

  it.for([
    { model: 'gpt-6.3-astra' },
    { model: 'gpt-6.1-sol' },
    { model: 'o3-mini' },
    { model: 'gpt-5-mini' },
    { model: 'gpt-6-luna', params: { reasoning_effort: 'high' } },
  ])('%j gets no temperature, and tokens to think with', async (settings) => {
    const { ask, requests } = await served(settings, gpt(ALWAYS_THINKS));
    expect(await ask()).toMatchObject({ ...ANSWERED, outputTokens: THOUGHT_TOKENS + 10 });
    expect(requests).toHaveLength(1);
  });

  it('is learned behind a name that tells nothing', async () => {
    const { ask, requests } = await served({ model: 'our-deployment' }, gpt(TAKES_NONE));
    const answers = await Promise.all([ask(WEIGHED), ask(WEIGHED)]);
    expect(answers.map(({ tokens }) => tokens.length)).toEqual([1, 1]);
    requests.length = 0;
    await ask(WEIGHED);
    expect(requests).toHaveLength(1);
  });

  it.for(['our-deployment', 'gpt-7-nova'])('%s is learned to always think', async (model) => {
    const { ask } = await served({ model }, gpt(ALWAYS_THINKS));
    const output = THOUGHT_TOKENS + 10;
    // The first answer also pays for the try whose cap the thinking used up.
    expect(await ask()).toMatchObject({
      ...ANSWERED,
      inputTokens: 100,
      outputTokens: 256 + output,
    });
    expect(await ask()).toMatchObject({ ...ANSWERED, inputTokens: 50, outputTokens: output });
  });

  it("keeps the user's own cap", async () => {
    const params = { max_completion_tokens: 300, reasoning_effort: 'low' };
    const { ask, requests } = await served({ model: 'gpt-6-luna', params }, gpt(TAKES_NONE));
    expect((await ask()).finish).toBe(Finish.TRUNCATED);
    expect(requests).toHaveLength(1);
  });
});

it.for([
  ['claude-haiku-5-5', true, 1],
  ['claude-sonnet-5', true, 1],
  ['claude-opus-5-6', false, 1],
  ['claude-fable-5-2', false, 1],
  ['claude-next', false, 3],
])('%s answers under a small cap', async ([model, canStop, calls]) => {
  const { ask, requests } = await served({ provider: 'anthropic', model }, claude({ canStop }));
  expect(await ask()).toMatchObject(ANSWERED);
  expect(requests).toHaveLength(calls);
  await ask();
  expect(requests).toHaveLength(calls + 1);
});

it('asks Gemini to think little, leaves it the tokens, and counts them', async () => {
  const usage = { prompt_tokens: 50, completion_tokens: 10, total_tokens: 560 };
  const reply = events({ ...delta({ content: '{}' }, 'stop'), usage });
  const { ask, requests } = await served({ model: 'gemini-3.8-flash' }, reply);
  expect(await ask()).toMatchObject({ inputTokens: 50, outputTokens: 510 });
  expect(requests[0].body).toMatchObject({ reasoning_effort: 'low', max_completion_tokens: 8_448 });
});

it.for([
  [{ model: 'qwen3:8b' }, false, 256],
  [{ model: 'qwen3:8b', params: { think: true } }, true, 8_448],
  [{ model: 'gpt-oss:20b' }, undefined, 8_448],
])('Ollama %j is sent think: %s and a cap of %i', async ([settings, think, cap]) => {
  const reply = json(200, { message: { content: '{}' }, done_reason: 'stop' });
  const { ask, requests } = await served({ provider: 'ollama', ...settings }, reply);
  await ask();
  expect([requests[0].body.think, requests[0].body.options.num_predict]).toEqual([think, cap]);
});

it('asks for fewer tokens to think with where the context cannot hold them', async () => {
  const tooLong = fails(400, { message: "This model's maximum context length is 4096 tokens." });
  const { ask, requests } = await served({ model: 'gpt-oss-20b' }, (response, { body }) =>
    (body.max_completion_tokens > 4_000 ? tooLong : says('{}'))(response),
  );
  expect(await ask()).toMatchObject(ANSWERED);
  expect(requests.map(({ body }) => body.max_completion_tokens)).toEqual([8_448, 2_304]);
});

it('asks a model that thinks without end twice, and then calls it truncated', async () => {
  const { ask, requests } = await served({}, events(delta({ reasoning: 'Hmm.' }, 'length')));
  expect((await ask()).finish).toBe(Finish.TRUNCATED);
  expect(requests).toHaveLength(2);
});
