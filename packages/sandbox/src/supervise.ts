import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { Readable } from 'node:stream';
import { messageOf } from '@interlock/base/errors';
import { MAX_OUTPUT_BYTES, MB, START_MS } from './limits.ts';
import { createOutput } from './output.ts';
import type { Ran } from './port.ts';
import { notRun, type Order } from './runner.ts';
import { folderIn, ranOf } from './script.ts';
import { treeOf } from './tree.ts';

/** A runner's process, just spawned with the script. */
export interface Launched {
  readonly child: ChildProcessWithoutNullStreams;
  /** What to do if it does not start. */
  readonly fix: string;
  /** Ends all that it started. It is called at a limit, and again once the child has gone. */
  readonly end: () => void;
  /** The limit that the job is over, in words. It throws when it cannot tell. */
  readonly excess?: () => string | undefined;
}

const LOOK_EVERY_MS = 50;
/** A look fails harmlessly while the job is ending. */
const MAX_FAILED_LOOKS = 40;
/** For a pipe that something beyond the runner's reach holds open. */
const CLOSE_MS = 5_000;

/** Feeds a runner its tree, holds it to the limits, and resolves once it has gone. */
export async function supervise(
  { child, fix, end, excess }: Launched,
  order: Order,
  archive: Uint8Array,
  signal: AbortSignal,
): Promise<Ran> {
  const [output, said] = [createOutput(), createOutput()];
  let verdict: Ran | undefined;
  let watch: NodeJS.Timeout | undefined;
  let timer = setTimeout(() => halt(notRun(`The sandbox did not start in time. ${fix}`)), START_MS);

  function halt(ran: Ran): void {
    if (verdict !== undefined) return;
    verdict = ran;
    end();
  }
  const stop = (why: string): void => halt({ kind: 'stopped', why });
  const abandon = (): void => halt(notRun('The sandbox was closing.'));

  let failedLooks = 0;
  function look(): void {
    try {
      const why = excess?.();
      if (why !== undefined) stop(why);
    } catch (error) {
      if (++failedLooks > MAX_FAILED_LOOKS)
        stop(`Its memory could not be measured (${messageOf(error)}).`);
    }
  }

  const take = (kept: typeof output, chunk: Buffer): void => {
    if (kept.add(chunk) > MAX_OUTPUT_BYTES)
      stop(`It printed more than ${MAX_OUTPUT_BYTES / MB} MB.`);
  };
  child.stdout.on('data', (chunk: Buffer) => take(output, chunk));
  child.stderr.on('data', (chunk: Buffer) => {
    take(said, chunk);
    if (watch !== undefined || hasExited || folderIn(said.text()) === undefined) return;
    clearTimeout(timer);
    timer = setTimeout(
      () => stop(`It ran for over ${order.timeoutMs / 1_000} s.`),
      order.timeoutMs,
    );
    watch = setInterval(look, LOOK_EVERY_MS);
  });

  let hasExited = false;
  child.on('error', ({ message }) =>
    halt(notRun(`The sandbox did not start (${message}). ${fix}`)),
  );
  child.on('exit', () => {
    hasExited = true;
    clearInterval(watch);
    clearTimeout(timer);
    timer = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), CLOSE_MS);
    end();
  });

  const tree = Readable.from(treeOf(archive, order.files));
  tree.on('error', ({ message }) => halt(notRun(`The code could not be unpacked. ${message}`)));
  // A runner that fails closes its input unread, and says why itself.
  tree.pipe(child.stdin.on('error', () => undefined));

  signal.addEventListener('abort', abandon);
  if (signal.aborted) abandon();
  const code = await new Promise<number | null>((resolve) => child.on('close', resolve));
  signal.removeEventListener('abort', abandon);
  clearTimeout(timer);
  tree.destroy();
  return verdict ?? ranOf(order, { code, output: output.text(), said: said.text() }, fix);
}

/** A process that has gone already is no fault. */
export function signalTo(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // ESRCH
  }
}
