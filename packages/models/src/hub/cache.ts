import { mkdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Notify } from '../provider.ts';
import { HubError } from './hub-error.ts';

/** A lock that its holder has not touched for this long was left by a killed process. */
const STALE_LOCK_MS = 10_000;
const LOCK_POLL_MS = 200;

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
export function setting(name: string): string | undefined {
  const value = process.env[name]?.trim();
  return value === '' ? undefined : value;
}

function userCacheDir(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  if (process.platform === 'win32') {
    return setting('LOCALAPPDATA') ?? join(homedir(), 'AppData', 'Local');
  }
  return setting('XDG_CACHE_HOME') ?? join(homedir(), '.cache');
}

export function cachePath(...parts: string[]): string {
  return resolve(setting('INTERLOCK_CACHE') ?? join(userCacheDir(), 'interlock'), ...parts);
}

export async function fileSize(path: string): Promise<number | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found?.isFile() ? found.size : undefined;
}

function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Takes turns with other processes at making `path`. `make` must put it there by a rename. */
export async function makeOnce(
  path: string,
  notify: Notify,
  make: () => Promise<void>,
  signal?: AbortSignal,
): Promise<string> {
  if ((await fileSize(path)) !== undefined) return path;
  try {
    await mkdir(dirname(path), { recursive: true });
    const release = await takeLock(path, notify, signal);
    try {
      if ((await fileSize(path)) === undefined) await make();
    } finally {
      await release().catch(() => undefined);
    }
  } catch (cause) {
    // A process that slept past its lock's life fails here, when another has done the work.
    if ((await fileSize(path)) === undefined) throw asDiskError(cause);
  }
  return path;
}

export function asDiskError(cause: unknown): unknown {
  const fault = DISK_FAULTS.get(errorCode(cause));
  if (fault === undefined) return cause;
  return new HubError(
    'CACHE_UNWRITABLE',
    `Cannot write to the model cache ${cachePath()}: ${fault}. ` +
      'Fix that, or set INTERLOCK_CACHE to another folder.',
    { cause },
  );
}

async function takeLock(
  path: string,
  notify: Notify,
  signal?: AbortSignal,
): Promise<() => Promise<void>> {
  const { default: lockfile } = await import('proper-lockfile');
  for (let tries = 0; ; tries++) {
    try {
      return await lockfile.lock(path, {
        realpath: false,
        stale: STALE_LOCK_MS,
        // The lock only saves work: two makers at once write the same bytes.
        onCompromised: () => undefined,
      });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw error;
      if (tries === 0) {
        notify({ kind: 'info', text: `Waiting for another process to finish ${basename(path)}.` });
      }
      await sleep(LOCK_POLL_MS, undefined, { signal });
    }
  }
}
