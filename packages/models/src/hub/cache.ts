import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import type { Environment } from '@interlock/base/host';
import type { ModelHost } from '../provider.ts';
import { HubError } from './hub-error.ts';
import { withLock } from './lock.ts';

export interface Fetching extends ModelHost {
  readonly signal?: AbortSignal;
}

const DISK_FAULTS = new Map([
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk quota is spent'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOTDIR', 'part of that path is a file'],
  ['EEXIST', 'part of that path is a file'],
]);

/** An empty variable counts as unset. */
export function setting(env: Environment, name: string): string | undefined {
  const value = env[name]?.trim();
  return value === '' ? undefined : value;
}

function userCacheDir(env: Environment): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  if (process.platform === 'win32')
    return setting(env, 'LOCALAPPDATA') ?? join(homedir(), 'AppData', 'Local');
  return setting(env, 'XDG_CACHE_HOME') ?? join(homedir(), '.cache');
}

export function cachePath(env: Environment, ...parts: string[]): string {
  return resolve(setting(env, 'INTERLOCK_CACHE') ?? join(userCacheDir(env), 'interlock'), ...parts);
}

export async function fileSize(path: string): Promise<number | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found?.isFile() ? found.size : undefined;
}

/** The SHA-256 of some files, one after another. */
export async function hashFiles(paths: readonly string[]): Promise<string> {
  const hash = createHash('sha256');
  for (const path of paths)
    for await (const bytes of createReadStream(path, { highWaterMark: 2 ** 20 }))
      hash.update(bytes as Buffer);
  return hash.digest('hex');
}

/** Takes turns with other processes at making `path`. `make` must put it there by a rename. */
export async function makeOnce(
  path: string,
  fetching: Fetching,
  make: () => Promise<void>,
): Promise<string> {
  const isMissing = async (): Promise<boolean> => (await fileSize(path)) === undefined;
  if (!(await isMissing())) return path;
  try {
    await mkdir(dirname(path), { recursive: true });
    await withLock(path, fetching, async () => (await isMissing()) && make());
  } catch (cause) {
    // A process that slept past its lock's life fails here, when another has done the work.
    if (await isMissing()) throw asDiskError(cause, fetching.env);
  }
  return path;
}

/** The path to write `target` at until it is whole. What runs left of other versions is removed. */
export async function partialOf(target: string, version: string): Promise<string> {
  const partial = `${target}.${version}.partial`;
  for (const name of await readdir(dirname(target))) {
    const stem = name.replace(/\.[\da-f-]+\.partial$/, '');
    if (stem !== name && stem === basename(target) && name !== basename(partial))
      await rm(join(dirname(target), name), { force: true });
  }
  return partial;
}

/** Flushes first, or a power cut could leave a short file under the final name. */
export async function publish(partial: string, target: string): Promise<void> {
  const file = await open(partial, 'r+');
  await file.sync().finally(() => file.close());
  await rename(partial, target);
}

export function asDiskError(cause: unknown, env: Environment): unknown {
  const fault = DISK_FAULTS.get((cause as NodeJS.ErrnoException).code ?? '');
  if (fault === undefined) return cause;
  return new HubError(
    'CACHE_UNWRITABLE',
    `Cannot write to the model cache ${cachePath(env)}: ${fault}. ` +
      'Fix that, or set INTERLOCK_CACHE to another folder.',
    { cause },
  );
}
