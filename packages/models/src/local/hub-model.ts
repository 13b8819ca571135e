import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, relative } from 'node:path';
import type { Environment } from '@interlock/base/host';
import { z } from 'zod';
import { asDiskError, cachePath, fileSize, type Fetching } from '../hub/cache.ts';
import { fetchHubFile, listHubFiles } from '../hub/files.ts';
import {
  checkConvertible,
  CONVERTER_VERSION,
  convertOnce,
  isSettingsFile,
  isWeightsFile,
} from './convert/convert.ts';
import { readJson } from './convert/read-json.ts';
import { misconfigured } from '../model-error.ts';
import { pickGguf, shardsOf } from './pick-gguf.ts';

export interface ModelFile {
  readonly name: string;
  readonly path: string;
}

export const HUB_NAME = /^([\w.-]+\/[\w.-]+)(?::([\w-]+)|\/(.+\.gguf))?$/i;

/** What a name came to, so that later runs need no listing. Paths are relative to the cache. */
const record = z.object({
  format: z.literal(CONVERTER_VERSION),
  name: z.string(),
  paths: z.tuple([z.string()], z.string()),
});

const recordPath = (name: string, env: Environment): string =>
  cachePath(env, 'names', `${encodeURIComponent(name)}.json`);

export async function cachedHubModel(
  name: string,
  env: Environment,
): Promise<ModelFile | undefined> {
  const known = await readJson(recordPath(name, env), record).catch(() => undefined);
  if (known === undefined) return undefined;
  const sizes = await Promise.all(known.paths.map((path) => fileSize(cachePath(env, path))));
  return sizes.includes(undefined)
    ? undefined
    : { name: known.name, path: cachePath(env, known.paths[0]) };
}

export async function fetchHubModel(
  name: string,
  listingTimeoutMs: number,
  fetching: Fetching,
): Promise<ModelFile> {
  const [, repo, quantisation, chosen] = HUB_NAME.exec(name) ?? [];
  if (repo === undefined) {
    throw misconfigured(
      `"${name}" is not a local model. Write the path of a .gguf file or of a folder of ` +
        'safetensors, or owner/repo, owner/repo:Q8_0 or owner/repo/file.gguf.',
    );
  }
  const files = chosen === undefined ? await listHubFiles(repo, listingTimeoutMs, fetching) : [];
  const gguf = chosen ?? pickGguf(repo, files, quantisation);
  if (gguf === undefined && (quantisation ?? 'Q8_0').toUpperCase() !== 'Q8_0') {
    throw misconfigured(`${repo} has no GGUF files, so it runs only as Q8_0. Write ${repo} alone.`);
  }
  const model =
    gguf === undefined
      ? { name: repo, paths: [await fetchAndConvert(repo, files, fetching)] }
      : { name: `${repo}/${gguf}`, paths: await fetchAll(repo, shardsOf(gguf), fetching) };

  const { env } = fetching;
  const paths = model.paths.map((path) => relative(cachePath(env), path));
  const resolved = record.parse({ format: CONVERTER_VERSION, name: model.name, paths });
  await remember(recordPath(name, env), resolved).catch((error: unknown) => {
    throw asDiskError(error, env);
  });
  return { name: resolved.name, path: cachePath(env, resolved.paths[0]) };
}

async function fetchAll(
  repo: string,
  files: readonly string[],
  fetching: Fetching,
): Promise<string[]> {
  const paths = [];
  for (const file of files) paths.push(await fetchHubFile(repo, file, fetching));
  return paths;
}

async function fetchAndConvert(repo: string, files: string[], fetching: Fetching): Promise<string> {
  if (!files.some(isWeightsFile)) {
    throw misconfigured(`${repo} has neither GGUF files nor model.safetensors. Name another.`);
  }
  const folder = dirname(await fetchHubFile(repo, 'config.json', fetching));
  await fetchAll(repo, files.filter(isSettingsFile), fetching);
  // Before the gigabytes.
  await checkConvertible(folder);
  await fetchAll(repo, files.filter(isWeightsFile), fetching);
  return convertOnce(folder, fetching);
}

async function remember(path: string, resolved: z.output<typeof record>): Promise<void> {
  const partial = `${path}.${randomUUID()}.partial`;
  await mkdir(dirname(partial), { recursive: true });
  await writeFile(partial, JSON.stringify(resolved));
  await rename(partial, path);
}
