import { Finish } from '@interlock/wire';
import { expect, it, onTestFinished, vi } from 'vitest';
import { prompt, within } from '../testing/prompts.ts';
import { delta, events, fails, says, served, sse } from '../testing/server.ts';

/** Of `prompt()`, at four bytes a token. */
const ESTIMATED_INPUT = 13;
const usage = (prompt_tokens, completion_tokens) => ({
  usage: { prompt_tokens, completion_tokens },
});
const WHOLE = events(delta({ content: '{}' }, 'stop'), usage(100, 10));

it.for([
  ['reported its usage', events(delta({ content: '{' }, 'error'), usage(100, 7)), 200, 17],
  ['broke off', events(delta({ content: '{"queue":"ca' })), 100 + ESTIMATED_INPUT, 13],
  ['was turned away', fails(503, 'Busy'), 100, 10],
])('adds a try that %s to the answer', async ([, first, inputTokens, outputTokens]) => {
  const { ask } = await served({}, first, WHOLE);
  expect(await ask()).toMatchObject({ text: '{}', inputTokens, outputTokens });
});

it('estimates what a server never counted', async () => {
  const { ask } = await served({}, says('{"queue":"日本語"}'));
  expect(await ask()).toMatchObject({ inputTokens: ESTIMATED_INPUT, outputTokens: 6 });
});

it('counts a stream that the guard cut, with the input that the server had reported', async () => {
  const start = { message: { usage: { input_tokens: 700, output_tokens: 1 } } };
  const loop = { delta: { text: 'So sorry. '.repeat(100) } };
  const { ask } = await served({ provider: 'anthropic' }, (response) =>
    response.write(sse(start) + sse(loop)),
  );
  expect(await ask()).toMatchObject({
    finish: Finish.DEGENERATE,
    inputTokens: 700,
    outputTokens: 251,
  });
});

it('tells what a prompt took that expired with no answer', async () => {
  onTestFinished(() => void vi.restoreAllMocks());
  const options = within(20_000);
  const { pool } = await served({}, (response) => {
    vi.spyOn(Date, 'now').mockReturnValue(options.expiresAtMs);
    events(delta({ content: '{' }), usage(100, 7))(response);
  });
  const told = [];
  const onExpired = (taken) => told.push(taken);
  expect(await pool.answer(prompt(), { ...options, onExpired })).toBeUndefined();
  expect(told).toEqual([{ inputTokens: 100, outputTokens: 7 }]);
});
