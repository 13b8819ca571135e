import { setMaxListeners } from 'node:events';
import { messageOf } from '@interlock/base/errors';
import type { Environment, SandboxConfig } from '@interlock/config';
import pLimit from 'p-limit';
import { chooseRunner } from './choose.ts';
import { MAX_ORDER_BYTES, MAX_WAITING_JOBS, MB } from './limits.ts';
import type { Job, Ran, Sandbox, Snapshots } from './port.ts';
import { notRun, parseOrder } from './runner.ts';

/** It does nothing until the first job. `root` is the project's folder, which no job may see. */
export function openSandbox(
  settings: SandboxConfig,
  snapshots: Pick<Snapshots, 'open'>,
  env: Environment,
  root: string = process.cwd(),
): Sandbox {
  const limit = pLimit('concurrency' in settings ? settings.concurrency : 1);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const unfinished = new Set<Promise<Ran>>();

  async function run(job: Job): Promise<Ran> {
    closing.signal.throwIfAborted();
    // Chosen for each job, so that a sandbox that has been fixed needs no restart.
    const runner = await chooseRunner(settings, env, root);
    const order = parseOrder(job);
    if (Buffer.byteLength(JSON.stringify(order)) > MAX_ORDER_BYTES)
      return notRun(`The job's own files are over ${MAX_ORDER_BYTES / MB} MB.`);
    const archive = await snapshots.open(job.snapshot);
    if (archive === undefined)
      return notRun('The snapshot of the code has expired. Submit the change again.');
    closing.signal.throwIfAborted();
    return runner(order, archive, closing.signal);
  }

  return {
    async run(job) {
      if (limit.pendingCount >= MAX_WAITING_JOBS)
        return notRun(`${MAX_WAITING_JOBS} jobs are waiting. Raise sandbox.concurrency.`);
      const ran = limit(run, job).catch((error: unknown) => {
        if (closing.signal.aborted) return notRun('The sandbox was closing.');
        // The store's outage is no result: the stage must try again.
        if (error instanceof Error && 'retryable' in error && error.retryable === true) throw error;
        return notRun(messageOf(error));
      });
      unfinished.add(ran);
      return ran.finally(() => unfinished.delete(ran));
    },
    async close() {
      closing.abort();
      await Promise.allSettled(unfinished);
    },
  };
}
