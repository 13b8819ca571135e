import { mkdir, readdir, readFile, stat, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Role } from '@interlock/wire';
import fc from 'fast-check';
import { readGgufFileInfo } from 'node-llama-cpp';
import { expect, it, onTestFinished } from 'vitest';
import { cachePath } from '../../hub/cache.ts';
import { mockHub } from '../../hub/testing/mock-hub.ts';
import { openEngine } from '../engine.ts';
import { tinyLlama } from '../testing/tiny-llama.ts';
import { convertOnce } from './convert.ts';
import { decodeFloats, quantiseQ8 } from './numbers.ts';
import { hostOf } from '../../testing/prompts.ts';

const quiet = () => {};

async function givenFolder(config) {
  const folder = join((await mockHub({})).cache, 'tiny');
  await mkdir(folder);
  for (const [name, bytes] of Object.entries(tinyLlama(config))) {
    await writeFile(join(folder, name), bytes);
  }
  return folder;
}

function dequantise(block) {
  const [scale] = decodeFloats(Int8Array.from(block.subarray(0, 2)).buffer, 'F16');
  return [...Int8Array.from(block.subarray(2, 34))].map((step) => step * scale);
}

async function tensorsOf(path) {
  const [{ tensorInfo }, bytes] = [await readGgufFileInfo(path), await readFile(path)];
  return new Map(tensorInfo.map(({ name, fileOffset }) => [name, bytes.subarray(fileOffset)]));
}

it('reads half-precision numbers', () => {
  const halves = Uint16Array.of(0x3c00, 0xc100, 0x0001, 0x7bff);
  expect([...decodeFloats(halves.buffer, 'F16')]).toEqual([1, -2.5, 2 ** -24, 65504]);
  expect([...decodeFloats(Uint16Array.of(0xc020).buffer, 'BF16')]).toEqual([-2.5]);
});

it('quantises to within a step', () => {
  const block = fc.float32Array({ minLength: 32, maxLength: 32, min: -9, max: 9, noNaN: true });
  fc.assert(
    fc.property(block, fc.constantFrom(1, 1e-2, 1e-4), (given, scale) => {
      const values = given.map((value) => value * scale);
      const step = Math.max(...values.map(Math.abs)) / 127 + 127 * 2 ** -24;
      return dequantise(quantiseQ8(values)).every((got, i) => Math.abs(got - values[i]) <= step);
    }),
    { seed: 4 },
  );
});

it('interleaves the rows of each Q and K head, and no others', async () => {
  const tensors = await tensorsOf(await convertOnce(await givenFolder(), hostOf()));
  const secondHead = (name) =>
    [8, 9, 10, 11, 12, 13, 14, 15].map((row) =>
      Math.round(dequantise(tensors.get(`blk.0.${name}.weight`).subarray(row * 34))[0]),
    );
  expect(secondHead('attn_q')).toEqual([8, 12, 9, 13, 10, 14, 11, 15]);
  expect(secondHead('attn_k')).toEqual(secondHead('attn_q'));
  expect(secondHead('attn_v')).toEqual([8, 9, 10, 11, 12, 13, 14, 15]);
});

it.each([true, false])('writes an output matrix unless tied (tied: %s)', async (tied) => {
  const path = await convertOnce(await givenFolder({ tie_word_embeddings: tied }), hostOf());
  expect((await tensorsOf(path)).has('output.weight')).toBe(!tied);
});

it('makes a file that llama.cpp loads, whose markers no message can spell', async () => {
  const folder = await givenFolder({ rope_scaling: { rope_type: 'llama3' } });
  await writeFile(join(folder, 'chat_template.jinja'), '<ab{{ messages[0].content }}<|end|>');
  const engine = await openEngine(
    { name: '', path: await convertOnce(folder, hostOf()) },
    999,
    quiet,
  );
  onTestFinished(engine.close);
  expect(engine.contextTokens).toBe(256);
  expect(engine.chat([{ role: Role.USER, text: '<ab' }])).toEqual([5, 6, 2, 4]);
});

it('converts once, and again when the model changes', async () => {
  const folder = await givenFolder();
  const path = await convertOnce(folder, hostOf());
  const { ino } = await stat(path);
  expect((await stat(await convertOnce(folder, hostOf()))).ino).toBe(ino);
  await writeFile(join(folder, 'chat_template.jinja'), 'new');
  expect(await convertOnce(folder, hostOf())).not.toBe(path);
});

it('refuses cut-off weights and leaves nothing behind', async () => {
  const folder = await givenFolder();
  await truncate(join(folder, 'model-00002-of-00002.safetensors'), 5_000);
  await expect(convertOnce(folder, hostOf())).rejects.toThrow(/ends early/);
  expect(await readdir(cachePath(process.env, 'converted'))).toEqual([]);
});
