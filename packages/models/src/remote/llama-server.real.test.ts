import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Finish, Measure } from '@interlock/wire';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { resolveModelFile } from '../local/model-file.ts';
import { hostOf, object, prompt } from '../testing/prompts.ts';
import { poolFor } from '../testing/server.ts';

const BINARY = process.env.LLAMA_SERVER ?? 'llama-server';
const KEY = 'test-key';
const skips = spawnSync(BINARY, ['--version']).error !== undefined && !process.env.CI;
if (skips) console.warn('Skipping the llama-server tests: put it on PATH, or set LLAMA_SERVER.');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

describe.skipIf(skips)('a real llama-server', () => {
  let server;
  let origin;
  const open = (settings) =>
    poolFor({ base_url: origin, api_key: KEY, temperature: 0, ...settings });
  const ask = (settings, request) =>
    open(settings).pool.answer(request, { expiresAtMs: Date.now() + 300_000 });

  beforeAll(async () => {
    const { path } = await resolveModelFile('HuggingFaceTB/SmolLM2-135M-Instruct', hostOf());
    const port = await freePort();
    origin = `http://127.0.0.1:${port}`;
    const flags = `--host 127.0.0.1 --port ${port} --api-key ${KEY} -c 1024 -np 1 -t 1`.split(' ');
    server = spawn(BINARY, ['-m', path, ...flags], { stdio: 'ignore' });
    await once(server, 'spawn');
    await vi.waitFor(async () => expect((await fetch(`${origin}/health`)).ok).toBe(true), {
      timeout: 120_000,
      interval: 250,
    });
  });

  afterAll(async () => {
    if (server?.kill()) await once(server, 'exit');
  });

  it.for(['strict', 'full'])('holds the model to the %s dialect', async (schema_dialect) => {
    // The prompt names none of these, so only the schema can bring them about.
    const args = {
      ...object({ queue: { enum: ['zq-cards', 'zq-loans'] }, urgent: { type: 'boolean' } }, [
        'queue',
      ]),
      additionalProperties: false,
    };
    const request = prompt('Where is my card?', args);
    const schema = JSON.parse(request.schemaJson);
    schema.anyOf[1].properties.args = args;

    const answer = await ask(
      { schema_dialect },
      { ...request, schemaJson: JSON.stringify(schema) },
    );

    expect(answer.finish).toBe(Finish.STOP);
    expect(JSON.parse(answer.text)).toMatchObject({
      action: expect.stringMatching(/^(act|handoff)$/),
      args: { queue: expect.stringMatching(/^zq-(cards|loans)$/) },
    });
    expect(Math.min(answer.inputTokens, answer.outputTokens)).toBeGreaterThan(10);
  });

  it('gives tokens that spell the answer, with rivals that the grammar forbids', async () => {
    const args = object({ queue: { enum: ['zq é 🦊 日本', 'zq ü 🐈 中国'] } });
    const request = prompt('Where is my card?', args);
    const schemaJson = JSON.stringify({ anyOf: [JSON.parse(request.schemaJson).anyOf[0]] });

    const { text, tokens } = await ask(
      { schema_dialect: 'full' },
      { ...request, schemaJson, measure: Measure.LOGPROBS },
    );

    expect(tokens.map((token) => token.text).join('')).toBe(text);
    const forced = tokens.find((token) => token.text.startsWith('z'));
    expect(forced.rivals).toHaveLength(20);
    expect(forced.rivals[0].logprob).toBeGreaterThan(forced.logprob);
  });

  it('obeys the cap, and reports the answer as truncated', async () => {
    expect(await ask({}, { ...prompt(), maxOutputTokens: 4 })).toMatchObject({
      finish: Finish.TRUNCATED,
      outputTokens: 4,
    });
  });

  it('reports a prompt that does not fit', async () => {
    expect((await ask({}, prompt('card '.repeat(3_000)))).finish).toBe(Finish.OVERFLOW);
  });

  it('has a loop cut off', async () => {
    const settings = { schema_dialect: 'none', params: { grammar: 'root ::= "So sorry. "{300}' } };
    const answer = await ask(settings, { ...prompt(), maxOutputTokens: 900 });
    expect(answer.finish).toBe(Finish.DEGENERATE);
    expect(answer.text.length).toBeLessThan(600);
  });

  it('names a wrong key and a wrong path', async () => {
    await expect(ask({ api_key: 'wrong' }, prompt())).rejects.toThrow('api_key');
    await expect(ask({ base_url: `${origin}/v2` }, prompt())).rejects.toThrow('base_url');
  });
});
