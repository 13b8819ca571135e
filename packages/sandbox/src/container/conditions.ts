import { accessSync, constants, readFileSync, statSync } from 'node:fs';

/** Emptied before the first job and after each. */
export const SCRATCH = ['/tmp', '/dev/shm', '/dev/mqueue'];

export interface Surroundings {
  readonly pid: number;
  readonly uid: number;
  /** Whether a process of the same user may read and write this one's memory. */
  readonly isTraceable: boolean;
  readonly isRootReadOnly: boolean;
  /** The mounted folders and files that this user can write to. */
  readonly writable: readonly string[];
}

/** What would let one job reach the service or the next job, each with its fix. */
export function faultsOf(around: Surroundings): string[] {
  const kept = around.writable.filter((path) => path !== '/' && !SCRATCH.includes(path));
  return [
    around.pid !== 1 &&
      "Make it the container's first process, with no init, so that no job can halt it.",
    around.uid === 0 && 'Run it as a user other than root.',
    around.isTraceable &&
      'Give node to root with mode 711, as deploy/sandbox.Dockerfile does, so that no job can trace it.',
    !around.isRootReadOnly && 'Make the root file system read-only.',
    !around.writable.includes('/tmp') && 'Mount a tmpfs at /tmp.',
    kept.length > 0 && `Mount ${kept.join(', ')} read-only, or a job could leave data there.`,
  ].filter((fault) => fault !== false);
}

export function surroundings(): Surroundings {
  if (process.platform !== 'linux') throw new Error('sandbox.runner: container needs Linux.');
  // A later mount covers an earlier one.
  const isReadOnly = new Map(
    readFileSync('/proc/self/mountinfo', 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split(' '))
      .map(([, , , , at = '', options = '']) => [unescaped(at), options.startsWith('ro')]),
  );
  const uid = process.getuid?.() ?? 0;
  return {
    pid: process.pid,
    uid,
    // The kernel shields a process whose program its user cannot read, and shows it by this owner.
    isTraceable: statSync('/proc/self/mem').uid === uid,
    isRootReadOnly: isReadOnly.get('/') === true,
    writable: [...isReadOnly].flatMap(([at, is]) => (!is && canHoldData(at) ? [at] : [])),
  };
}

const unescaped = (path: string): string =>
  path.replace(/\\(\d{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)));

function canHoldData(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    const found = statSync(path);
    return found.isDirectory() || found.isFile();
  } catch {
    return false;
  }
}
