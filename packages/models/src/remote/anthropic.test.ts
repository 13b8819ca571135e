import { Finish } from '@interlock/wire';
import { expect, it } from 'vitest';
import { REFUSALS } from '../testing/provider-rules.ts';
import { events, json, served } from '../testing/server.ts';

const settings = { provider: 'anthropic', api_key: 'sk-ant-secret' };
const usage = {
  input_tokens: 10,
  cache_read_input_tokens: 200,
  cache_creation_input_tokens: 30,
  output_tokens: 1,
};
const opening = [
  { type: 'message_start', message: { model: 'claude', content: [], stop_reason: null, usage } },
  { type: 'ping' },
  { type: 'content_block_delta', delta: { type: 'thinking_delta', thinking: 'Hmm.' } },
  { type: 'content_block_start', content_block: { type: 'text', text: '' } },
  { type: 'content_block_delta', delta: { type: 'text_delta', text: '{}' } },
];
const ends = (stop_reason) =>
  events(
    ...opening,
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 7 } },
    { type: 'message_stop' },
  );

it('sends no temperature, the system text apart, and a schema that Anthropic takes', async () => {
  const { ask, requests } = await served(
    { ...settings, params: { output_config: { effort: 'low' } } },
    ends('end_turn'),
  );
  await ask();
  const [{ headers, body }] = requests;

  expect(headers).toMatchObject({
    'x-api-key': 'sk-ant-secret',
    'anthropic-version': '2026-10-21',
  });
  expect(body).toEqual({
    model: 'small',
    stream: true,
    max_tokens: 256,
    output_config: { effort: 'low', format: { type: 'json_schema', schema: expect.anything() } },
    system: 'Sort the ticket. Answer in JSON.',
    messages: [{ role: 'user', content: 'Where is my card?' }],
  });
  expect(REFUSALS.compact(body.output_config.format.schema)).toEqual([]);
});

it.for([
  ['a stream', ends('end_turn')],
  [
    'one plain body',
    json(200, {
      model: 'claude',
      content: [{ type: 'text', text: '{}' }],
      stop_reason: 'end_turn',
      usage: { ...usage, output_tokens: 7 },
    }),
  ],
])('reads %s, and counts cached input', async ([, reply]) => {
  const { ask } = await served(settings, reply);
  expect(await ask()).toMatchObject({
    text: '{}',
    finish: Finish.STOP,
    inputTokens: 240,
    outputTokens: 7,
    model: 'claude',
  });
});

it.for([
  ['stop_sequence', Finish.STOP],
  ['max_tokens', Finish.TRUNCATED],
  ['refusal', Finish.REFUSED],
  ['model_context_window_exceeded', Finish.OVERFLOW],
  ['schema_enforcement_failed', Finish.FAILED],
  ['tool_use', Finish.FAILED],
  ['pause_turn', Finish.FAILED],
  ['something_new', Finish.FAILED],
])('takes %s for %s', async ([reason, finish]) => {
  const { ask } = await served(settings, ends(reason));
  expect(await ask()).toMatchObject({ finish, text: finish === Finish.FAILED ? '' : '{}' });
});

it('starts afresh when overloaded in mid-stream', async () => {
  const overloaded = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
  const { ask, requests } = await served(
    settings,
    events(...opening, overloaded),
    ends('end_turn'),
  );
  expect((await ask()).text).toBe('{}');
  expect(requests).toHaveLength(2);
});
