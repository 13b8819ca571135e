import { setImmediate as turn } from 'node:timers/promises';
import { Finish } from '@interlock/wire';
import { describe, expect, it } from 'vitest';
import { failureCase } from '../../../../test/support/shared-data.ts';
import { prompt } from '../testing/prompts.ts';
import { REFUSALS } from '../testing/provider-rules.ts';
import { delta, events, fails, json, says, served, sse } from '../testing/server.ts';

const whole = ({ finish_reason, ...message }) =>
  json(200, { choices: [{ message, finish_reason }] });
const streamed = ({ finish_reason, ...message }) =>
  events(delta(message), delta({}, finish_reason));

describe('the request', () => {
  it('carries the prompt, the schema, the cap and the key', async () => {
    const text = 'Quotes " and $& and \u0000schema stay text';
    const { ask, requests } = await served(
      { api_key: 'sk-secret\n', params: { reasoning_effort: 'none' } },
      says('{}'),
    );
    await ask(prompt(text));

    expect(requests[0].headers.authorization).toBe('Bearer sk-secret');
    expect(requests[0].body).toEqual({
      model: 'small',
      stream: true,
      stream_options: { include_usage: true },
      temperature: 0.1,
      max_completion_tokens: 256,
      reasoning_effort: 'none',
      response_format: {
        type: 'json_schema',
        json_schema: {
          name: 'answer',
          strict: true,
          schema: expect.objectContaining({ type: 'object' }),
        },
      },
      messages: [
        { role: 'system', content: prompt().messages[0].text },
        { role: 'user', content: text },
      ],
    });
  });

  it('passes strict mode with an optional field', async (context) => {
    const { ask } = await served({}, (response, { body }) => {
      const [message] = REFUSALS.strict(body.response_format.json_schema.schema);
      (message ? fails(400, { message }) : says('{}'))(response);
    });
    const answer = await ask(prompt('Hello', failureCase(context, 'strict-schema').schema));
    expect(answer.finish).toBe(Finish.STOP);
  });

  it('sends the schema unflattened, or not at all, as schema_dialect says', async () => {
    const full = await served({ schema_dialect: 'full' }, says('{}'));
    const none = await served({ schema_dialect: 'none' }, says('{}'));
    await Promise.all([full.ask(), none.ask()]);
    expect(JSON.stringify(full.requests[0].body.response_format.json_schema.schema)).toBe(
      prompt().schemaJson,
    );
    expect(none.requests[0].body).not.toHaveProperty('response_format');
  });

  it('learns which optional fields a server does not know', async () => {
    const { ask, requests } = await served({}, (response, { body }) => {
      const field = ['max_completion_tokens', 'stream_options'].find((name) => name in body);
      const message = `Invalid JSON payload received. Unknown name "${field}": Cannot find field.`;
      (field ? json(400, [{ error: { code: 400, message } }]) : says('{}'))(response);
    });
    const answers = [...(await Promise.all([ask(), ask()])), await ask()];
    expect(answers.map(({ finish }) => finish)).toEqual(Array(3).fill(Finish.STOP));
    expect(requests.at(-1).body.max_tokens).toBe(256);
    expect(requests.length).toBeLessThanOrEqual(7);
  });

  it('names a refused temperature, never repeats it, and can leave it out', async (context) => {
    const { status, error } = failureCase(context, 'provider-params').mockProvider;
    const reply = (response, { body }) =>
      ('temperature' in body ? fails(status, error) : says('{}'))(response);
    const { ask, requests } = await served({}, reply);

    await expect(ask()).rejects.toMatchObject({
      code: 'MODEL_MISCONFIGURED',
      message: expect.stringContaining('`temperature: null`'),
    });
    await expect(ask()).rejects.toThrow('temperature');
    expect(requests).toHaveLength(1);
    expect((await (await served({ temperature: null }, reply)).ask()).finish).toBe(Finish.STOP);
  });
});

describe('the reply', () => {
  it('is read whole, however its bytes are cut, with usage last and reasoning left out', async () => {
    const usage = { choices: [], usage: { prompt_tokens: 12, completion_tokens: 5 } };
    const list = [
      delta({ reasoning_content: 'Hmm.' }),
      delta({ content: '{"a":"é😀' }),
      delta({ content: '"}' }, 'stop'),
      usage,
    ];
    const body = Buffer.from(
      `: ping\n\n${list.map(sse).join('')}data: [DONE]\n\n`.replaceAll('\n', '\r\n'),
    );
    const { ask } = await served({}, async (response) => {
      for (const byte of body) {
        response.write(Buffer.of(byte));
        await turn();
      }
      response.end();
    });
    expect(await ask()).toMatchObject({
      text: '{"a":"é😀"}',
      finish: Finish.STOP,
      detail: '',
      inputTokens: 12,
      outputTokens: 5,
      model: 'small-0613',
    });
  });

  it.for([
    ['content_filter', Finish.REFUSED],
    ['tool_calls', Finish.FAILED],
    ['constructor', Finish.FAILED],
  ])('that ends with %s is %s', async ([reason, finish]) => {
    const { ask } = await served({}, says('{}', reason));
    expect(await ask()).toMatchObject({ finish, detail: expect.stringContaining(reason) });
  });

  describe.each([
    ['streamed', streamed],
    ['in one plain body', whole],
  ])('%s', (_, reply) => {
    it('is an answer when the model stopped', async () => {
      const { ask } = await served({}, reply({ content: '{}', finish_reason: 'stop' }));
      expect(await ask()).toMatchObject({ text: '{}', finish: Finish.STOP });
    });

    it('is truncated when the cap cut it, however whole it looks', async (context) => {
      const { ask } = await served(
        {},
        ...failureCase(context, 'truncation').modelReplies.map(reply),
      );
      for (let at = 0; at < 3; at++) expect((await ask()).finish).toBe(Finish.TRUNCATED);
    });

    it("is a refusal in the provider's words, after one call", async (context) => {
      const [refusal] = failureCase(context, 'refusal').modelReplies;
      const { ask, requests } = await served({}, reply(refusal));
      expect(await ask()).toMatchObject({ finish: Finish.REFUSED, detail: refusal.refusal });
      expect(requests).toHaveLength(1);
    });

    it('is degenerate when it holds a loop, even if the model then stopped', async (context) => {
      const { controlThatMustPass: control } = failureCase(context, 'degenerate-loop');
      const loop = `{"message":"${'So sorry. '.repeat(100)}"}`;
      const { ask } = await served(
        {},
        ...[loop, control].map((content) => reply({ content, finish_reason: 'stop' })),
      );
      expect((await ask()).finish).toBe(Finish.DEGENERATE);
      expect(await ask()).toMatchObject({ finish: Finish.STOP, text: control });
    });
  });

  it.for(['content', 'reasoning_content'])(
    'is cut off upstream when its %s loops',
    async (field, context) => {
      const { prefix, thenRepeat, times } = failureCase(context, 'degenerate-loop').stream;
      let sent = 0;
      const { ask, requests } = await served({}, async (response) => {
        response.write(sse(delta({ [field]: prefix })));
        for (; sent < times && !response.destroyed; sent++) {
          response.write(sse(delta({ [field]: thenRepeat })));
          await turn();
        }
        response.end(sse(delta({}, 'stop')));
      });
      expect((await ask()).finish).toBe(Finish.DEGENERATE);
      await requests[0].closed;
      expect(sent).toBeLessThan(200);
    },
  );

  it.for(
    Object.entries({
      'has no finish reason': events(delta({ content: '{"a":1}' })),
      'breaks off': (response) =>
        response.write(sse(delta({ content: '{' })), () => response.destroy()),
      'has a garbled event': (response) =>
        response.end(`data: {"cho\n\n${sse(delta({ content: '1}' }, 'stop'))}`),
      'has an error in it': events(delta({ content: '{' }), { error: { message: 'Try again.' } }),
      'is empty': (response) => response.end(),
    }),
  )('is dropped and asked for again if it %s', async ([, reply]) => {
    const { ask } = await served({}, reply, says('{"second":true}'));
    expect(await ask()).toMatchObject({ finish: Finish.STOP, text: '{"second":true}' });
  });

  it('stands when the connection breaks after its finish reason', async () => {
    const { ask } = await served({}, (response) =>
      response.write(sse(delta({ content: '{}' }, 'stop')), () => response.destroy()),
    );
    expect(await ask()).toMatchObject({ finish: Finish.STOP, text: '{}' });
  });

  it('is cut when the server ignores the cap', async () => {
    const { ask } = await served({}, says(Array.from({ length: 20_000 }, (_, at) => at).join()));
    const { finish, text } = await ask();
    expect(finish).toBe(Finish.TRUNCATED);
    expect(text.length).toBeLessThan(30_000);
  });

  it('is dropped when it never ends', async () => {
    const padding = `: ${'x'.repeat(65_536)}\n`;
    const flood = (response) => {
      for (let at = 0; at < 520; at++) response.write(padding);
    };
    const { ask } = await served({}, flood, says('{}'));
    expect((await ask()).text).toBe('{}');
  });
});
