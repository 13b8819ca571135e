import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import type { Notify } from '@interlock/base/host';
import { retrying } from '@interlock/base/retry';
import type * as Lockfile from 'proper-lockfile';

/** A lock that its holder has not touched for this long was left by a killed process. */
const STALE_LOCK_MS = 10_000;
const LOCK_POLL_MS = 200;

/**
 * As it loads, proper-lockfile has signal-exit handle 18 signals and patch `process.emit`. Signals are
 * the program's, so this undoes that, unless the program had signal-exit at work already.
 */
export function loadLockfile(): typeof Lockfile {
  const require = createRequire(import.meta.url);
  const emit: unknown = Reflect.get(process, 'emit');
  const lockfile = require('proper-lockfile') as typeof Lockfile;
  if (process.emit !== emit)
    (
      createRequire(require.resolve('proper-lockfile'))('signal-exit') as { unload(): void }
    ).unload();
  return lockfile;
}

/** The lock only saves work: two makers at once write the same bytes. */
export async function withLock(
  path: string,
  { notify, signal }: { readonly notify: Notify; readonly signal?: AbortSignal },
  work: () => Promise<unknown>,
): Promise<void> {
  const options = { realpath: false, stale: STALE_LOCK_MS, onCompromised: () => undefined };
  const release = await retrying(
    () => loadLockfile().lock(path, options),
    (error, failures) => {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') return undefined;
      const text = `Waiting for another process to finish ${basename(path)}.`;
      if (failures === 1) notify({ kind: 'info', text });
      return LOCK_POLL_MS;
    },
    { signal },
  );
  const drop = (): void => rmSync(`${path}.lock`, { recursive: true, force: true });
  process.once('exit', drop);
  await work().finally(() => {
    process.off('exit', drop);
    return release().catch(() => undefined);
  });
}
