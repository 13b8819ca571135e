import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAI as createV2 } from '@ai-sdk/openai-v2';
import { createOpenAI as createV3 } from '@ai-sdk/openai-v3';
import { modelOfObject, resolveModel } from '@interlock/config';
import { Finish, Measure } from '@interlock/wire';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openPool } from '../index.ts';
import { hostOf, prompt, within } from '../testing/prompts.ts';
import { delta, events, fails, json, says, scriptedServer, sse } from '../testing/server.ts';

const KEY = 'sk-secret-key';
const OK = '{"action":"ok"}';

function asker(model, settings) {
  const config = resolveModel('main', modelOfObject(model, settings), {});
  const pool = openPool('main', config, hostOf());
  onTestFinished(() => pool.close());
  return (request = prompt(), waitMs = 20_000) => pool.answer(request, within(waitMs));
}

const own = (doGenerate) => ({
  specificationVersion: 'v3',
  provider: 'own',
  modelId: 'm',
  doGenerate,
});
const result = (text) => ({ content: [{ type: 'text', text }], finishReason: 'stop' });

describe.each([
  ['v2', createV2],
  ['v3', createV3],
  ['v4', createOpenAI],
])('an OpenAI model of specification %s', (version, create) => {
  const modelAt = (url) => create({ baseURL: url, apiKey: KEY }).chat('gpt-4o');
  async function served(...replies) {
    const server = await scriptedServer(...replies);
    return { ...server, ask: asker(modelAt(server.url), { price: { input: 1, output: 2 } }) };
  }
  const usage = { choices: [], usage: { prompt_tokens: 11, completion_tokens: 7 } };

  it('gets the schema and the cap, and gives the answer with its usage', async () => {
    const { ask, requests, url } = await served(events(delta({ content: OK }, 'stop'), usage));

    const answer = await ask({ ...prompt(), maxOutputTokens: 77 });

    expect(modelAt(url).specificationVersion).toBe(version);
    expect(answer).toMatchObject({
      text: OK,
      finish: Finish.STOP,
      model: 'small-0613',
      inputTokens: 11,
      outputTokens: 7,
    });
    expect(requests[0].body).toMatchObject({ stream: true, max_tokens: 77, temperature: 0.1 });
    expect(requests[0].body.response_format.json_schema.schema).toMatchObject({
      type: 'object',
      additionalProperties: false,
    });
  });

  it('answers by doGenerate alone', async () => {
    const choices = [
      { index: 0, message: { role: 'assistant', content: OK }, finish_reason: 'stop' },
    ];
    const model = modelAt((await scriptedServer(json(200, { ...usage, choices }))).url);

    const answer = await asker(own((options) => model.doGenerate(options)))();

    expect(answer).toMatchObject({
      text: OK,
      finish: Finish.STOP,
      inputTokens: 11,
      outputTokens: 7,
    });
  });

  it('gives token probabilities when they are asked for', async () => {
    const top_logprobs = [{ token: 'no', logprob: -2 }];
    const chunk = delta({ content: OK }, 'stop');
    chunk.choices[0].logprobs = { content: [{ token: OK, logprob: -0.5, top_logprobs }] };
    const { ask, requests } = await served(events(chunk));

    const { tokens } = await ask({ ...prompt(), measure: Measure.LOGPROBS });

    expect(requests[0].body).toMatchObject({ logprobs: true, top_logprobs: 5 });
    expect(tokens).toMatchObject([
      { text: OK, logprob: -0.5, rivals: [{ text: 'no', logprob: -2 }] },
    ]);
  });

  it.each([
    ['length', says('{"a', 'length'), Finish.TRUNCATED],
    ['a filter', says('', 'content_filter'), Finish.REFUSED],
    ['a long prompt', fails(400, { message: 'maximum context length is 8' }), Finish.OVERFLOW],
    ['a refused prompt', fails(400, { message: 'No.' }), Finish.FAILED],
  ])('ends only that prompt on %s', async (_, reply, finish) => {
    const { ask } = await served(reply, says(OK));
    expect([(await ask()).finish, (await ask()).finish]).toEqual([finish, Finish.STOP]);
  });

  it.each([
    ['a rate limit', fails(429, { message: 'Slow down.' })],
    ['an error in the stream', events({ error: { message: 'Oops.', type: 'server_error' } })],
    ['a stream with no end', events(delta({ content: '{"a' }))],
    [
      'a broken connection',
      (response) => response.write(sse(delta({ content: '{' })), () => response.destroy()),
    ],
  ])('tries again after %s', async (_, reply) => {
    const { ask } = await served(reply, says(OK));
    expect(await ask()).toMatchObject({ text: OK, finish: Finish.STOP });
  });

  it('waits as long as Retry-After says', async () => {
    const { ask, requests } = await served(
      fails(429, { message: 'Later.' }, { 'retry-after': '60' }),
      says(OK),
    );
    expect(await ask(prompt(), 400)).toBeUndefined();
    expect(requests.length).toBeLessThan(2);
  });

  it('names a wrong key without showing it', async () => {
    const { ask } = await served(fails(401, { message: `Who is ${KEY}?` }));
    await expect(ask()).rejects.toThrow(
      'Cannot use models.main. openai.chat/gpt-4o answered 401. Check the API key that its provider was made with.',
    );
  });

  it('hangs up on a loop', async () => {
    const { ask, requests } = await served((response) =>
      response.write(sse(delta({ content: `{${' '.repeat(300)}` }))),
    );
    expect((await ask()).finish).toBe(Finish.DEGENERATE);
    await requests[0].closed;
  });

  it('gives room to a model that spent the cap on thinking', async () => {
    const thought = { ...usage.usage, completion_tokens_details: { reasoning_tokens: 7 } };
    const { ask, requests } = await served(
      events(delta({}, 'length'), { choices: [], usage: thought }),
      says(OK),
    );

    expect((await ask({ ...prompt(), maxOutputTokens: 7 })).text).toBe(OK);
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([7, 8_199]);
  });
});

it("answers through Anthropic's provider, with params as its options", async () => {
  const { url, requests } = await scriptedServer(
    events(
      {
        type: 'message_start',
        message: { id: 'm', model: 'claude-x', usage: { input_tokens: 9 } },
      },
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: OK } },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 4 } },
      { type: 'message_stop' },
    ),
  );
  const model = createAnthropic({ baseURL: url, apiKey: KEY })('claude-haiku-4-5');

  const answer = await asker(model, { params: { anthropic: { effort: 'low' } } })();

  expect(answer).toMatchObject({ text: OK, model: 'claude-x', inputTokens: 9, outputTokens: 4 });
  expect(requests[0].body.output_config).toMatchObject({
    effort: 'low',
    format: { type: 'json_schema' },
  });
});

it('does not show a key that cannot be sent', async () => {
  const { url } = await scriptedServer(says(OK));
  const model = createOpenAI({ baseURL: url, apiKey: 'sk-sec\nret' }).chat('gpt-4o');
  await expect(asker(model)()).rejects.toThrow(/^[^\n]*with a line break[^\n]*$/);
});

it('names a missing key', async () => {
  vi.stubEnv('OPENAI_API_KEY', undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { url } = await scriptedServer(says(OK));
  await expect(asker(createOpenAI({ baseURL: url })('gpt-4o'))()).rejects.toThrow(
    'API key is missing',
  );
});

it.each([
  new Error('No answer is scripted.'),
  Object.assign(new Error('No answer is scripted.'), { isRetryable: false, statusCode: 403 }),
])('fails one prompt at once for an error that is not to be retried', async (error) => {
  const doGenerate = vi.fn().mockResolvedValue(result(OK));
  const ask = asker(own(doGenerate));
  await ask();
  doGenerate.mockRejectedValueOnce(error);

  expect(await ask()).toMatchObject({
    finish: Finish.FAILED,
    detail: expect.stringContaining('No answer is scripted'),
  });
  expect((await ask()).text).toBe(OK);
});

it('uses doGenerate where doStream is only a stub, and its structured output alone', async () => {
  const doStream = () => Promise.reject(new Error('Not implemented'));
  const model = {
    ...own(async () => ({ ...result('A draft.'), structuredOutputText: OK })),
    doStream,
  };
  expect((await asker(model)()).text).toBe(OK);
});

it('times out on an object that ignores its signal', async () => {
  const doGenerate = vi
    .fn()
    .mockReturnValueOnce(new Promise(() => undefined))
    .mockResolvedValue(result(OK));
  expect((await asker(own(doGenerate), { timeout: '50ms' })()).text).toBe(OK);
  expect(doGenerate.mock.calls[0][0].abortSignal.aborted).toBe(true);
});

it('refuses what is no language model, and settings that name a server', () => {
  for (const model of [
    'gpt-4o',
    createOpenAI().embedding('e'),
    { ...own(vi.fn()), specificationVersion: 'v1' },
  ])
    expect(() => modelOfObject(model)).toThrow('not a language model of the AI SDK');
  expect(() => modelOfObject(own(vi.fn()), { api_key: 'k' })).toThrow(/own\/m are wrong.*api_key/s);
});
