import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@interlock/base/errors';
import { ConfigError, type Environment } from '@interlock/config';
import type { Runner } from '../runner.ts';
import { scripted } from '../script.ts';
import { signalTo, supervise } from '../supervise.ts';
import { backstopOf, excessOf, processesIn, type Process } from '../usage.ts';
import { wipe } from '../wipe.ts';
import { faultsOf, SCRATCH, surroundings } from './conditions.ts';

const FIX = "The sandbox's image needs sh, tar, nice and prlimit.";
const MAX_SWEEPS = 100;
/** Node reaps only its own children, so orphans stay listed until the container starts anew. */
const MAX_DEAD = 1_000;

/**
 * Runs jobs beside the service, as its user, where the container is the only wall. The caller must
 * run one at a time. When the container cannot be made as new, `retire` must end the process, and
 * with it the kernel ends all others.
 */
export async function containerRunner(
  { processes }: { processes: number },
  env: Environment,
  retire: (why: string) => void,
): Promise<Runner> {
  const around = surroundings();
  const faults = faultsOf(around);
  if (faults.length > 0)
    throw new ConfigError(['sandbox.runner: container is not safe here.', ...faults].join('\n'));
  // With no listener, this signal opens Node's debugger.
  process.on('SIGUSR1', () => undefined);
  const scratch = SCRATCH.filter((folder) => around.writable.includes(folder));
  await wipe(scratch, 'contents');
  const asStarted = inherited();

  async function renew(): Promise<void> {
    await sweep();
    await wipe(scratch, 'contents');
    if (inherited() !== asStarted) throw new Error("A job changed the service's limits.");
    if (offspring().length > MAX_DEAD) throw new Error('Too many ended processes are listed.');
  }

  function end(): void {
    try {
      killAll(offspring());
    } catch (error) {
      retire(messageOf(error));
    }
  }

  return async (order, archive, signal) => {
    const earlier = new Set(offspring().map(({ pid }) => pid));
    const excess = (): string | undefined =>
      excessOf(
        offspring().filter(({ pid }) => !earlier.has(pid)),
        '/tmp',
        { ...order, processes },
      );
    try {
      const child = spawn('prlimit', [...backstopOf(order.memoryMb), ...scripted(order)], {
        cwd: '/tmp',
        env: { PATH: env.PATH },
        detached: true,
      });
      return await supervise({ child, fix: FIX, end, excess }, order, archive, signal);
    } finally {
      await renew().catch((error: unknown) => retire(messageOf(error)));
    }
  };
}

/** What a job can change in a process of its own user, and the next job would inherit. */
function inherited(): string {
  const cpus = /Cpus_allowed:.*/.exec(readFileSync('/proc/self/status', 'utf8'));
  return [readFileSync('/proc/self/limits', 'utf8'), getPriority(), cpus?.[0]].join();
}

/** All that descend from this process, which adopts every orphan. An operator's shell does not. */
function offspring(): Process[] {
  const all = processesIn('/proc').filter(({ pid }) => pid !== process.pid);
  const parents = new Map(all.map(({ pid, parent }) => [pid, parent]));
  return all.filter(({ pid }) => {
    let above: number | undefined = pid;
    for (let steps = 0; above !== undefined && above !== 0 && steps <= all.length; steps++)
      above = parents.get(above);
    // Only what came in from outside the container has no parent in it.
    return above !== 0;
  });
}

function killAll(found: readonly Process[]): void {
  for (const { pid, isDead } of found) if (!isDead) signalTo(pid, 'SIGKILL');
}

/** Done when two looks find the same dead. A process that forks and exits to hide adds to them. */
async function sweep(): Promise<void> {
  let before: string | undefined;
  for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) {
    const found = offspring();
    const now = found.every(({ isDead }) => isDead)
      ? found.map(({ pid }) => pid).join()
      : undefined;
    if (now !== undefined && now === before) return;
    before = now;
    killAll(found);
    await sleep(10);
  }
  throw new Error("A job's processes would not end.");
}
