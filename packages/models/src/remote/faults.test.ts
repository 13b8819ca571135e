import { retryAfterMs } from '@interlock/base/backoff';
import { Finish } from '@interlock/wire';
import { describe, expect, it } from 'vitest';
import { configOf } from '../testing/prompts.ts';
import { fails, json, poolFor, says, scriptedServer, served } from '../testing/server.ts';
import { addressOf } from './address.ts';
import { protocol as anthropicProtocol } from './anthropic.ts';
import { readComplaint } from './complaint.ts';
import { diagnose } from './diagnose.ts';
import { protocol as ollamaProtocol } from './ollama.ts';
import { protocol as openaiProtocol } from './openai.ts';

function diagnosis(status, error, hasServed = false) {
  const config = configOf({ params: { seed: 1 } });
  const complaint = readComplaint(JSON.stringify({ error }), status, {});
  return diagnose(complaint, addressOf(config, openaiProtocol(config)), hasServed);
}
const invalid = (message) => ({ type: 'invalid_request_error', message });

describe("a server's error", () => {
  it.for([
    [401, 'Unauthorized', 'api_key'],
    [403, 'Forbidden', 'api_key'],
    [400, 'API key not valid. Please pass a valid API key.', 'api_key'],
    [404, 'The model `small` does not exist.', 'name under model'],
    [404, 'model: small', 'name under model'],
    [404, 'Not Found', 'base_url'],
    [308, 'Moved', 'Redirects'],
    [400, invalid("Unsupported value: 'temperature' does not support 0.1."), 'temperature: null'],
    [400, invalid('Unknown name "seed": Cannot find field.'), 'seed as sent. Change or remove it'],
    [
      400,
      invalid("'response_format' of type 'json_schema' is not supported."),
      'schema_dialect: none',
    ],
  ])('%i %j is for a person to fix', ([status, error, fix]) => {
    expect(diagnosis(status, error)).toMatchObject({
      code: 'MODEL_MISCONFIGURED',
      message: expect.stringContaining(fix),
    });
  });

  it.for([
    [429, { type: 'insufficient_quota', code: 'credit_balance_exhausted' }, 'MODEL_QUOTA_SPENT'],
    [429, { details: { error_code: 'enforced_spend_limit_reached' } }, 'MODEL_QUOTA_SPENT'],
    [400, invalid('You have reached your specified API usage limits.'), 'MODEL_QUOTA_SPENT'],
    [400, invalid('Your credit balance is too low.'), 'MODEL_QUOTA_SPENT'],
    [429, { code: 'rate_limit_exceeded' }, 'MODEL_RATE_LIMITED'],
    [529, { type: 'overloaded_error' }, 'MODEL_OVERLOADED'],
    [503, 'Loading model', 'MODEL_OVERLOADED'],
    [500, 'Context size has been exceeded.', 'MODEL_OVERLOADED'],
    [404, 'Not Found', 'MODEL_OVERLOADED'],
    [403, 'Blocked', 'MODEL_OVERLOADED'],
  ])('%i %j from a server that has worked is waited out', ([status, error, code]) => {
    expect(diagnosis(status, error, true)).toMatchObject({ code, retryable: true });
  });

  it.for([
    [400, { code: 'context_length_exceeded' }, Finish.OVERFLOW],
    [400, invalid('prompt is too long: 210000 tokens > 200000 maximum'), Finish.OVERFLOW],
    [
      400,
      "'max_tokens' is too large. This model's maximum context length is 4096.",
      Finish.OVERFLOW,
    ],
    [500, 'the input length exceeds the context length', Finish.OVERFLOW],
    [429, 'Request too large for small on tokens per min.', Finish.OVERFLOW],
    [400, { code: 'content_filter' }, Finish.REFUSED],
    [400, invalid("Invalid schema for response_format 'answer'."), Finish.FAILED],
    [400, invalid('The text about temperature could not be read.'), Finish.FAILED],
  ])("%i %j is this prompt's own", ([status, error, finish]) => {
    expect(diagnosis(status, error)).toMatchObject({ finish });
  });
});

it('reads Retry-After as milliseconds, seconds or a date, up to an hour', () => {
  const nowMs = Date.parse('2026-01-01T00:00:00Z');
  const read = (headers) => retryAfterMs(headers, nowMs);
  expect(read({ 'retry-after-ms': '250', 'retry-after': '1' })).toBe(250);
  expect(read({ 'retry-after': '1.5' })).toBe(1_500);
  expect(read({ 'retry-after': 'Thu, 01 Jan 2026 00:00:07 GMT' })).toBe(7_000);
  expect(read({ 'retry-after': '9999999' })).toBe(3_600_000);
  expect(read({ 'retry-after': 'soon' })).toBeUndefined();
});

it('waits as long as the server asks', async () => {
  const { ask } = await served(
    {},
    fails(429, 'Slow down', { 'retry-after-ms': '400' }),
    says('{}'),
  );
  const startedMs = performance.now();
  expect((await ask()).text).toBe('{}');
  expect(performance.now() - startedMs).toBeGreaterThanOrEqual(400);
});

it.for([
  [openaiProtocol, ['', '/', '/v1', '/v1/', '/v1/chat/completions'], '/v1/chat/completions'],
  [openaiProtocol, ['/v1beta/openai/'], '/v1beta/openai/chat/completions'],
  [openaiProtocol, ['/small?api-version=1'], '/small/chat/completions?api-version=1'],
  [anthropicProtocol, ['', '/', '/v1/', '/v1/messages'], '/v1/messages'],
  [ollamaProtocol, ['', '/', '/v1', '/api/', '/api/chat'], '/api/chat'],
])('finds the path from any usual base_url (%#)', ([protocol, bases, path]) => {
  for (const base of bases) {
    const config = configOf({ base_url: `http://127.0.0.1${base}` });
    expect(addressOf(config, protocol(config)).chatPath).toBe(path);
  }
});

it('follows no redirect', async () => {
  const elsewhere = await scriptedServer(says('{}'));
  const { ask } = await served({}, json(307, {}, { location: elsewhere.url }));
  await expect(ask()).rejects.toThrow('base_url');
  expect(elsewhere.requests).toEqual([]);
});

it('says so when base_url is a web page', async () => {
  const { ask } = await served({}, (response) => response.end('<!doctype html><p>Hello'));
  await expect(ask()).rejects.toThrow('web page');
});

it.for([
  [{ base_url: '${URL}' }, 'base_url'],
  [{ base_url: 'http://127.0.0.1', api_key: 'one\ntwo' }, 'api_key'],
])('refuses %j before any call', async ([settings, name]) => {
  await expect(poolFor(settings).pool.prepare()).rejects.toThrow(name);
});

it('shows no secret, even when the server echoes it', async () => {
  const echo =
    (status, type) =>
    (response, { url, headers }) =>
      fails(status, { type, message: `${url} ${headers.authorization} pass@word sk-se****-key` })(
        response,
      );
  const { url } = await scriptedServer(echo(400), echo(429, 'insufficient_quota'), echo(401));
  const { ask, notices } = poolFor({
    base_url: `${url.replace('//', '//alice:pass%40word@')}/v1?key=query%2Fsecret`,
    api_key: 'sk-secret-key',
  });
  const shown = [(await ask()).detail, await ask().catch((error) => error.stack), notices[0].text];
  for (const text of shown) {
    expect(text).toContain('Bearer [hidden]');
    expect(text).not.toMatch(/secret|alice|pass@|pass%|sk-se/);
  }
});
