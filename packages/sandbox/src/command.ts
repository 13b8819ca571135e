import { spawn } from 'node:child_process';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '@interlock/config';
import type { Runner } from './runner.ts';
import { scripted } from './script.ts';
import { signalTo, supervise } from './supervise.ts';
import { wipe } from './wipe.ts';

/** What a container's client needs to find its engine. */
const PASSED_ON =
  /^(PATH|HOME|XDG_RUNTIME_DIR|CONTAINER_HOST|DOCKER_(HOST|CONTEXT|CONFIG|CERT_PATH|TLS_VERIFY))$/;
const FIX =
  'Check sandbox.command: it must pass on its standard input, and run its last arguments.';
const GRACE_MS = 2_000;

/** The wall is the wrapper's. Only time and output are limited from here. */
export function commandRunner(wrapper: readonly string[], env: Environment): Runner {
  const passed = Object.fromEntries(Object.entries(env).filter(([name]) => PASSED_ON.test(name)));

  return async (order, archive, signal) => {
    const [program = '', ...args] = wrapper.map((word) =>
      word.replaceAll('{memory_mb}', `${order.memoryMb}`),
    );
    const cwd = await mkdtemp(join(tmpdir(), 'interlock-sandbox-'));
    let last: NodeJS.Timeout | undefined;
    let kill: (signal: NodeJS.Signals) => void = () => undefined;
    try {
      const child = spawn(program, [...args, ...scripted(order, { timesItself: true })], {
        cwd,
        env: passed,
        detached: true,
      });
      const { pid } = child;
      if (pid !== undefined) kill = (name) => signalTo(-pid, name);
      // Gently at first, so that a client can pass it on to its container.
      const end = (): void => {
        kill('SIGTERM');
        last ??= setTimeout(kill, GRACE_MS, 'SIGKILL');
      };
      return await supervise({ child, fix: FIX, end }, order, archive, signal);
    } finally {
      clearTimeout(last);
      kill('SIGKILL');
      await wipe([cwd], 'whole');
    }
  };
}
