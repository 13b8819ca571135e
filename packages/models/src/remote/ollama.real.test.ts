import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Finish, Measure } from '@interlock/wire';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { freePort, scratchDir, startServer } from '../../../../test/stack/server.ts';
import { ROOT } from '../../../../test/support/project.ts';
import { resolveModelFile } from '../local/model-file.ts';
import { AWKWARD, AWKWARD_DEFS } from '../testing/grammars.ts';
import { hostOf, answerSchema, object, prompt, within } from '../testing/prompts.ts';
import { poolFor } from '../testing/server.ts';

let server;
let origin;

beforeAll(async () => {
  const tool = [join(ROOT, 'scripts/conda-tool.sh'), 'ollama=0.24.0=cpu*', 'ollama'];
  const command = execFileSync('bash', tool, { encoding: 'utf8' }).trim();
  const { path } = await resolveModelFile('HuggingFaceTB/SmolLM2-135M-Instruct', hostOf());
  const dir = scratchDir('ollama');
  origin = `http://127.0.0.1:${await freePort()}`;
  // Its cloud is off, and whatever else it might send abroad goes to a proxy that is not there.
  const nowhere = `http://127.0.0.1:${await freePort()}`;
  const proxies = { HTTP_PROXY: nowhere, HTTPS_PROXY: nowhere, NO_PROXY: '127.0.0.1' };
  server = await startServer({
    command,
    args: ['serve'],
    dir,
    env: { HOME: dir, OLLAMA_MODELS: dir, OLLAMA_HOST: origin, OLLAMA_NO_CLOUD: '1', ...proxies },
    isReady: async () => (await fetch(origin)).ok,
  });

  const weights = readFileSync(path);
  const digest = `sha256:${createHash('sha256').update(weights).digest('hex')}`;
  await fetch(`${origin}/api/blobs/${digest}`, { method: 'POST', body: weights });
  const body = JSON.stringify({ model: 'small', files: { 'small.gguf': digest }, stream: false });
  const created = await fetch(`${origin}/api/create`, { method: 'POST', body });
  expect(await created.json()).toEqual({ status: 'success' });
});

afterAll(async () => {
  await server?.stop();
  if (server) rmSync(server.dir, { recursive: true });
});

/** The prompt names nothing of the schema, so only the schema can shape the answer. */
async function ask(value, more = {}, settings = {}) {
  const { anyOf, $defs } = answerSchema(object({ value }), AWKWARD_DEFS);
  const { pool, notices } = poolFor({
    ...{ provider: 'ollama', base_url: origin, temperature: 0, context_tokens: 512 },
    params: { options: { num_thread: 1 } },
    ...settings,
  });
  const schemaJson = JSON.stringify({ anyOf: anyOf.slice(0, 1), $defs });
  const answer = await pool.answer({ ...prompt(), schemaJson, ...more }, within(120_000));
  expect(notices).toEqual([]);
  return answer;
}

const failuresLogged = () =>
  readFileSync(join(server.dir, 'server.log'), 'utf8').match(/\| 500 \||failed to parse grammar/g);

it('holds the model to a pattern with a shorthand class', async () => {
  const answer = await ask(AWKWARD['a shorthand class'][0]);
  expect(JSON.parse(answer.text).args.value).toMatch(/^A\d{4}$/);
  expect(Math.min(answer.inputTokens, answer.outputTokens)).toBeGreaterThan(10);
});

it.for(Object.entries(AWKWARD))('compiles %s', async ([, [schema]]) => {
  const answer = await ask(schema, { maxOutputTokens: 2 });
  expect(answer).toMatchObject({ finish: Finish.TRUNCATED, outputTokens: 2 });
  expect(answer.text).toMatch(/^\{/);
  expect(failuresLogged()).toBeNull();
});

it('gives tokens that spell an answer with split characters', async () => {
  const choices = { enum: ['é 🦊 日本', 'ü 🐈 中国'] };
  const { text, tokens } = await ask(choices, { measure: Measure.LOGPROBS });
  expect(choices.enum).toContain(JSON.parse(text).args.value);
  expect(tokens.map((token) => token.text).join('')).toBe(text);
});

it('answers in outline a schema that crashes its runner', async () => {
  const leftRecursive = { anyOf: [{ $ref: '#/$defs/loop' }, { type: 'null' }] };
  const { anyOf, $defs } = answerSchema(object({ value: leftRecursive }), { loop: leftRecursive });
  const answer = await ask(
    {},
    { schemaJson: JSON.stringify({ anyOf, $defs }), maxOutputTokens: 8 },
  );
  expect(answer.text).toMatch(/^\{\s*"action"/);
  expect(failuresLogged()).not.toBeNull();
});

it('reports a prompt that does not fit, and a model that is not there', async () => {
  const { messages } = prompt('card '.repeat(3_000));
  expect((await ask({}, { messages })).finish).toBe(Finish.OVERFLOW);
  await expect(ask({}, {}, { model: 'absent' })).rejects.toThrow('ollama pull');
});
