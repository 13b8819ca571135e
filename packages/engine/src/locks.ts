import { tryLock } from '@interlock/store';
import { statePaths } from '@interlock/project/files';
import { UsageError } from '@interlock/base/usage-error';
import type { Lifetime } from '@interlock/base/lifetime';

const WAIT_MS = 500;

/** One process runs an embedded project's services. `serve` also marks itself as long-running. */
export function lockEngine(life: Lifetime, root: string, { willServe = false } = {}): void {
  const { engineLock, serveLock } = statePaths(root);
  for (const file of willServe ? [engineLock, serveLock] : [engineLock]) {
    const unlock = tryLock(file, WAIT_MS);
    if (unlock === undefined) {
      throw new UsageError(
        'Another `interlock run` or `serve` is working on this project, or a program that has opened it. Wait for it to end, or stop it.',
      );
    }
    life.onClose('locks', unlock);
  }
}

export const isServed = (root: string): boolean => isLocked(statePaths(root).serveLock);

export const hasEngine = (root: string): boolean => isLocked(statePaths(root).engineLock);

function isLocked(file: string): boolean {
  const unlock = tryLock(file, 20);
  unlock?.();
  return unlock === undefined;
}
