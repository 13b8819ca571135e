import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { interruptibly } from './call.ts';
import { loadPlugins } from './plugins.ts';

const IMPORTS = "import { defineCheck, defineEffect, defineTool, z } from 'interlock';\n";
const task = (given = {}) => ({
  ...{ taskId: 't', action: 'reply', input: {}, facts: {}, args: {}, derived: {} },
  ...{ freeText: [], tools: [], passages: [], nowMs: 0, ...given },
});
const use = (name, options = {}) => ({ use: name, with: options });

function project(source, others = {}) {
  const root = mkdtempSync(join(tmpdir(), 'interlock-plugins-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries({ 'parts.ts': IMPORTS + source, ...others })) {
    writeFileSync(join(root, name), text);
  }
  return root;
}
const load = (source, others) => loadPlugins(project(source, others), ['./parts.ts']);
const checkOf = (body) => load(`export const c = defineCheck({ name: 'c', run: ${body} });`);

it('has the library and no hash when there are no files', async () => {
  const plugins = await loadPlugins('/absent', []);
  expect(plugins.hash).toBe('');
  const { alert } = await plugins.check(
    use('read-only-sql'),
    task({ args: { query: 'DELETE FROM t' } }),
  );
  expect(alert).toContain('DELETE');
});

it('runs TypeScript with its options and the clock, on a copy of the task', async () => {
  const plugins = await load(`export default defineCheck({
    name: 'late', options: z.object({ days: z.number().default(3) }),
    async run({ facts, now, options }): Promise<string[]> { facts.seen = true; return [options.days + now.toISOString()]; },
  });`);
  const given = task();
  expect(await plugins.check(use('late'), given)).toEqual({
    faults: ['31970-01-01T00:00:00.000Z'],
    alert: '',
  });
  expect(given.facts).toEqual({});
});

it('names the fix for an unknown part, a misspelt option and a wrong value', async () => {
  const { mistakesIn } = await loadPlugins('.', []);
  expect(mistakesIn('check', use('grounded'))).toEqual([]);
  expect(mistakesIn('check', use('groundd'))).toMatchObject([
    { path: ['use'], fix: 'Did you mean "grounded"?' },
  ]);
  expect(mistakesIn('tool', use('grounded'))).toHaveLength(1);
  expect(mistakesIn('check', use('read-only-sql', { table: [], arg: 1 }))).toMatchObject([
    { path: ['with', 'arg'] },
    { path: ['with', 'table'], fix: 'Did you mean "tables"?' },
  ]);
});

it('takes nothing but an empty list of faults for a pass', async () => {
  const plugins = await checkOf('({ input }) => input.result');
  const giving = (result) => plugins.check(use('c'), task({ input: { result } }));
  for (const result of [
    undefined,
    null,
    true,
    '',
    0,
    {},
    [''],
    [false],
    { faults: [], ok: false },
  ]) {
    await expect(giving(result)).rejects.toMatchObject({ code: 'PLUGIN_BAD_RESULT' });
  }
  expect(await giving({ faults: [], alert: 'Odd.' })).toEqual({ faults: ['Odd.'], alert: 'Odd.' });
  expect(await giving([])).toEqual({ faults: [], alert: '' });
});

it('ends a call after 10 s, and aborts its signal', async () => {
  const plugins = await checkOf(
    '({ signal }) => new Promise((done) => signal.onabort = () => { globalThis.aborted = true; done([]); })',
  );
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const ended = expect(plugins.check(use('c'), task())).rejects.toMatchObject({
    code: 'PLUGIN_TIMEOUT',
  });
  await vi.advanceTimersByTimeAsync(10_000);
  await ended;
  expect(globalThis.aborted).toBe(true);
});

it('ends an endless loop', () => {
  expect(() =>
    interruptibly(() => {
      for (;;);
    }, 20),
  ).toThrow('timed out');
});

it("checks a tool's arguments, and takes only JSON of 1 MiB from it", async () => {
  const plugins = await load(`export const t = defineTool({
    name: 't', description: 'Echoes.', args: z.object({ n: z.number() }), run: ({ input, args }) => 'result' in input ? input.result : args,
  });`);
  const giving = (result) => plugins.tool(use('t'), task({ args: { n: 1 }, input: { result } }));
  expect(plugins.describeTool('t')).toMatchObject({
    description: 'Echoes.',
    args: { required: ['n'] },
  });
  expect(await plugins.tool(use('t'), task({ args: { n: 1 } }))).toEqual({ n: 1 });
  await expect(plugins.tool(use('t'), task())).rejects.toMatchObject({ code: 'PLUGIN_MISUSED' });
  for (const result of [undefined, NaN, 1n, new Map(), 'é'.repeat(600_000)]) {
    await expect(giving(result)).rejects.toMatchObject({ code: 'PLUGIN_BAD_RESULT' });
  }
});

it('gives an effect its key, and passes on whether to try again', async () => {
  const plugins = await load(`export const e = defineEffect({
    name: 'e', run({ idempotencyKey, input }) { throw Object.assign(new Error(idempotencyKey), input); },
  });`);
  const send = (input) => plugins.effect(use('e'), task({ input, idempotencyKey: 'k1' }));
  await expect(send({})).rejects.toMatchObject({
    message: 'The effect "e" failed: k1.',
    retryable: true,
  });
  await expect(send({ retryable: false })).rejects.toMatchObject({ retryable: false });
});

it('has a hash that follows the local imports, and not the folder', async () => {
  const source =
    "import { n } from './a.js'; export const c = defineCheck({ name: 'c', run: () => [String(n)] });";
  const others = { 'a.ts': "export { n } from './b';", 'b.ts': 'export const n = 1;' };
  const root = project(source, others);
  const { hash } = await loadPlugins(root, ['parts.ts']);
  expect((await load(source, others)).hash).toBe(hash);
  writeFileSync(join(root, 'b.ts'), 'export const n = 2;');
  const changed = await loadPlugins(root, ['parts.ts']);
  expect(changed.hash).not.toBe(hash);
  expect((await changed.check(use('c'), task())).faults).toEqual(['2']);
});

it.each([
  ['export const = 1;', 'does not load'],
  ["import 'absent';", "Cannot find module 'absent'"],
  ['export const n = 1;', 'exports no part'],
  ["export const c = defineCheck({ name: 'c' });", 'Give it a run function'],
  ["export const c = defineCheck({ name: 'grounded', run() {} });", 'Interlock already has'],
  [
    "export default [1, 2].map(() => defineCheck({ name: 'c', run() {} }));",
    './parts.ts already has',
  ],
  [
    "export const t = defineTool({ name: 'knowledge-search', description: 'd', args: z.object({}), run() {} });",
    'another name',
  ],
  [
    "export const t = defineTool({ name: 't', description: 'd', args: z.object({ at: z.date() }), run() {} });",
    'only JSON types',
  ],
])('refuses a broken file, with its name and the fix: %s', async (source, words) => {
  const error = await load(source).catch((thrown) => thrown);
  expect(error).toMatchObject({
    code: 'BAD_CONFIG',
    message: expect.stringMatching(/^\.\/parts\.ts: /),
  });
  expect(error.message).toContain(words);
});

it('says when a listed file is absent', async () => {
  await expect(loadPlugins(project(''), ['gone.ts'])).rejects.toThrow('gone.ts: There is no such');
});

it('runs a merge, and knows which checks are costly', async () => {
  const plugins = await load(`import { defineMerge } from 'interlock';
    export const m = defineMerge({ name: 'm', run: ({ parts }) => ({ action: 'a', args: { n: parts.length } }) });
    export const c = defineCheck({ name: 'c', costly: true, run: () => [] });`);

  expect(await plugins.merge(use('m'), task({ parts: [{}, {}] }))).toEqual({
    action: 'a',
    args: { n: 2 },
  });
  expect([plugins.isCostly('c'), plugins.isCostly('read-only-sql')]).toEqual([true, false]);
});

it('gives a part the time that it asks for', async () => {
  const plugins = await load(
    `export const c = defineCheck({ name: 'c', limitMs: 20, run: () => new Promise(() => {}) });`,
  );

  await expect(plugins.check(use('c'), task())).rejects.toThrow('0.02 s');
});

it("keeps a check's result only if it passes", async () => {
  const plugins = await checkOf('({ args }) => ({ faults: args.faults, result: { n: 1 } })');
  const found = (faults) => plugins.check(use('c'), task({ args: { faults } }));

  expect([(await found([])).resultJson, (await found(['No.'])).resultJson]).toEqual([
    '{"n":1}',
    undefined,
  ]);
});
