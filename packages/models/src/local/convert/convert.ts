import { createHash, randomUUID } from 'node:crypto';
import { readdir, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { cachePath, makeOnce, partialOf, publish, type Fetching } from '../../hub/cache.ts';
import { progress } from '../../hub/progress.ts';
import { misconfigured } from '../../model-error.ts';
import { encodeGguf, storedBytes } from './gguf.ts';
import { architectureMetadata, readLlamaConfig } from './llama-config.ts';
import { llamaTensors } from './llama-tensors.ts';
import { listTensors } from './safetensors.ts';
import { tokenizerMetadata } from './tokenizer.ts';

/** Raise it when the output changes, so that cached files are made again. */
export const CONVERTER_VERSION = 1;
const FILE_TYPE_Q8_0 = 7;

export const isWeightsFile = (name: string): boolean =>
  /^model(-\d+-of-\d+)?\.safetensors$/.test(name);
export const isSettingsFile = (name: string): boolean =>
  /^((config|tokenizer|tokenizer_config)\.json|chat_template\.jinja)$/.test(name);

/** Throws for a model that cannot be converted. Needs only the settings files. */
export async function checkConvertible(folder: string): Promise<void> {
  await tokenizerMetadata(folder, await readLlamaConfig(folder));
}

/** The path of the folder's model as a GGUF file in the cache, made on first use. */
export async function convertOnce(folder: string, fetching: Fetching): Promise<string> {
  const names = (await readdir(folder)).sort();
  const weights = names.filter(isWeightsFile);
  if (weights.length === 0) {
    throw misconfigured(`${folder} holds no model.safetensors. For a GGUF model, name the file.`);
  }
  const stamp = createHash('sha256').update(`${CONVERTER_VERSION} ${folder}`);
  for (const name of [...weights, ...names.filter(isSettingsFile)]) {
    const { size, mtimeMs } = await stat(join(folder, name));
    stamp.update(` ${name} ${size} ${mtimeMs}`);
  }
  const name = `${basename(folder)}-${stamp.digest('hex').slice(0, 12)}-Q8_0.gguf`;
  const target = cachePath(fetching.env, 'converted', name);

  return makeOnce(target, fetching, async () => {
    const partial = await partialOf(target, randomUUID());
    try {
      await writeFile(partial, await asGguf(folder, weights, fetching));
      await publish(partial, target);
    } finally {
      await rm(partial, { force: true });
    }
  });
}

async function asGguf(
  folder: string,
  weights: readonly string[],
  fetching: Fetching,
): Promise<AsyncIterable<Buffer>> {
  const config = await readLlamaConfig(folder);
  const shards = await Promise.all(weights.map((name) => listTensors(join(folder, name))));
  const tensors = llamaTensors(config, new Map(shards.flat()));
  const metadata = {
    ...architectureMetadata(config),
    'general.name': basename(folder),
    'general.file_type': FILE_TYPE_Q8_0,
    'general.quantization_version': 2,
    ...(await tokenizerMetadata(folder, config)),
  };
  const totalBytes = tensors.reduce((sum, tensor) => sum + storedBytes(tensor), 0);
  const report = progress(`Converting ${basename(folder)} to GGUF`, totalBytes, fetching.notify);
  return encodeGguf(metadata, tensors, report);
}
