import { stat } from 'node:fs/promises';
import { basename, isAbsolute, resolve } from 'node:path';
import type { Environment } from '@interlock/base/host';
import type { Fetching } from '../hub/cache.ts';
import { HubError } from '../hub/index.ts';
import { messageOf, misconfigured, ModelError } from '../model-error.ts';
import { convertOnce } from './convert/convert.ts';
import { cachedHubModel, fetchHubModel, HUB_NAME, type ModelFile } from './hub-model.ts';

/** Best first. */
const DEFAULT_CHAIN = [
  'Qwen/Qwen2.5-1.5B-Instruct-GGUF',
  'Qwen/Qwen2.5-0.5B-Instruct-GGUF:Q8_0',
  'HuggingFaceTB/SmolLM2-360M-Instruct',
  'HuggingFaceTB/SmolLM2-135M-Instruct',
] as const;

const LISTING_TIMEOUT_MS = 30_000;
/** With a lesser model in the cache, a silent network is not worth a long wait. */
const IMPATIENT_TIMEOUT_MS = 2_500;

const isPath = (name: string): boolean => isAbsolute(name) || name.startsWith('.');

/** The name itself, or with none the best default, if it needs no download. */
export async function atHand(
  name: string | undefined,
  env: Environment,
): Promise<string | undefined> {
  if (name !== undefined && (isPath(name) || !HUB_NAME.test(name))) return name;
  for (const each of name === undefined ? DEFAULT_CHAIN : [name]) {
    if ((await cachedHubModel(each, env)) !== undefined) return each;
  }
  return undefined;
}

/** Finds, downloads or converts a model. With no name, takes the best default that can be had. */
export async function resolveModelFile(
  name: string | undefined,
  fetching: Fetching,
): Promise<ModelFile> {
  try {
    if (name === undefined) return await firstOfChain(fetching);
    if (isPath(name)) return await onDisk(resolve(name), fetching);
    return (
      (await cachedHubModel(name, fetching.env)) ??
      (await fetchHubModel(name, LISTING_TIMEOUT_MS, fetching))
    );
  } catch (cause) {
    fetching.signal?.throwIfAborted();
    if (cause instanceof ModelError) throw cause;
    if (cause instanceof HubError && cause.retryable) {
      throw new ModelError('MODEL_UNREACHABLE', cause.message, { cause });
    }
    throw misconfigured(messageOf(cause), cause);
  }
}

async function onDisk(path: string, fetching: Fetching): Promise<ModelFile> {
  const found = await stat(path).catch((cause: unknown) => {
    throw misconfigured(`There is no model at ${path}. Check the path.`, cause);
  });
  return {
    name: basename(path),
    path: found.isDirectory() ? await convertOnce(path, fetching) : path,
  };
}

async function firstOfChain(fetching: Fetching): Promise<ModelFile> {
  const cached = await Promise.all(DEFAULT_CHAIN.map((name) => cachedHubModel(name, fetching.env)));
  const timeoutMs = cached.some(Boolean) ? IMPATIENT_TIMEOUT_MS : LISTING_TIMEOUT_MS;
  const refused: string[] = [];
  const warn = (why: string, next: string): void => {
    const text = `${why}, so the weaker ${next} is used. Name a model in interlock.yaml to choose.`;
    fetching.notify({ kind: 'warning', text });
  };

  for (const [rank, name] of DEFAULT_CHAIN.entries()) {
    try {
      const model = cached[rank] ?? (await fetchHubModel(name, timeoutMs, fetching));
      if (rank > 0) warn(`The hub does not serve ${refused.join(' or ')}`, model.name);
      return model;
    } catch (error) {
      if (!(error instanceof HubError)) throw error;
      if (error.code !== 'HUB_NOT_SERVED') {
        const model = cached.find(Boolean);
        if (model === undefined) throw error;
        warn(`${name} cannot be downloaded now (${error.code})`, model.name);
        return model;
      }
      refused.push(name);
    }
  }
  throw misconfigured(
    `The hub serves none of the default models (${refused.join(', ')}). ` +
      'Check HF_ENDPOINT and HF_TOKEN, or name a model in interlock.yaml.',
  );
}
