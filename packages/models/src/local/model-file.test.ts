import { once } from 'node:events';
import { expect, it, vi } from 'vitest';
import { mockHub } from '../hub/testing/mock-hub.ts';
import { resolveModelFile } from './model-file.ts';
import { createLocalProvider } from './provider.ts';
import { inRepo, tinyLlama } from './testing/tiny-llama.ts';
import { hostOf } from '../testing/prompts.ts';

const SMALL = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const ggufs = (repo, ...names) =>
  inRepo(repo, Object.fromEntries(names.map((name) => [`${name}.gguf`, Buffer.from(name)])));

async function resolve(name?: string) {
  const warnings = [];
  const note = ({ kind, text }) => kind === 'warning' && warnings.push(text);
  return { ...(await resolveModelFile(name, hostOf(note))), warnings };
}

it.each([
  ['acme/m', 'm-q4_k_m.gguf'],
  ['acme/m:q8_0', 'm.Q8_0.gguf'],
  ['acme/m/m-q2_k.gguf', 'm-q2_k.gguf'],
])('reads %s as %s, and asks the hub only once', async (name, file) => {
  const hub = await mockHub(ggufs('acme/m', 'm-q2_k', 'm.Q8_0', 'm-q4_k_m', 'mmproj-f16'));
  const first = await resolve(name);
  hub.close();
  expect(first.name).toBe(`acme/m/${file}`);
  expect(await resolve(name)).toEqual(first);
});

it('fetches every shard of a split model', async () => {
  const hub = await mockHub(ggufs('acme/m', 'q4_0-00002-of-00002', 'q4_0-00001-of-00002'));
  expect((await resolve('acme/m')).path).toMatch(/00001-of-00002\.gguf$/);
  expect(hub.requests.at(-1).url).toMatch(/00002-of-00002/);
});

it('takes the first default without a warning', async () => {
  await mockHub(ggufs('Qwen/Qwen2.5-1.5B-Instruct-GGUF', 'q4_k_m', 'q8_0'));
  expect(await resolve()).toMatchObject({ name: expect.stringMatching(/q4_k_m/), warnings: [] });
});

it('falls back aloud, and finds that model again soon without a network', async () => {
  const hub = await mockHub(inRepo(SMALL, tinyLlama()));
  const aloud = { name: SMALL, warnings: [expect.stringMatching(/Qwen.*SmolLM2-135M/)] };
  expect(await resolve()).toMatchObject(aloud);
  hub.silent = true;
  expect(await resolve()).toMatchObject(aloud);
  hub.close();
  expect(await resolve()).toMatchObject(aloud);
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  expect(await resolve()).toMatchObject(aloud);
}, 10_000);

it.each([
  ['acme/absent', /does not serve acme\/absent/],
  ['acme/m:Q6_K', /no Q6_K.*m-q2_k\.gguf/],
  ['acme/other', /architecture is qwen2.*GGUF/],
  ['llama3', /not a local model/],
  ['/no/such/model.gguf', /no model at/],
])('never falls back from %s, and fetches no weights for it', async (name, message) => {
  const hub = await mockHub({
    ...inRepo(SMALL, tinyLlama()),
    ...inRepo('acme/other', tinyLlama({ model_type: 'qwen2' })),
    ...ggufs('acme/m', 'm-q2_k'),
  });
  await expect(resolve(name)).rejects.toMatchObject({
    code: 'MODEL_MISCONFIGURED',
    message: expect.stringMatching(message),
  });
  expect(hub.requests.filter(({ url }) => /safetensors|gguf/.test(url))).toEqual([]);
});

it('reports an outage as worth retrying', async () => {
  (await mockHub({})).close();
  await expect(resolve()).rejects.toMatchObject({ code: 'MODEL_UNREACHABLE', retryable: true });
});

it('drops a download when the provider is closed', async () => {
  const hub = await mockHub(ggufs('acme/m', 'q4_k_m'));
  const started = new Promise((resolve) => (hub.send = resolve));
  const provider = createLocalProvider({ model: 'acme/m' }, hostOf());
  const refused = expect(provider.prepare()).rejects.toThrow(/closed/);
  const dropped = once(await started, 'close');
  await provider.close();
  await Promise.all([refused, dropped]);
});
