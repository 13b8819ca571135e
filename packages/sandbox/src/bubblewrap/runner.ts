import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import type { Environment, SandboxConfig } from '@interlock/config';
import { MB } from '../limits.ts';
import type { Order, Runner } from '../runner.ts';
import { scripted } from '../script.ts';
import { supervise } from '../supervise.ts';
import { backstopOf, excessOf, processesIn } from '../usage.ts';
import { seccompFilter } from './seccomp.ts';
import { viewOf, type View } from './view.ts';

type Settings = Extract<SandboxConfig, { runner: 'bubblewrap' }>;

const ELSE = 'or set sandbox.command or sandbox.url in interlock.yaml.';
const FIX = `Let this user make user namespaces, with bubblewrap 0.7 or later, ${ELSE}`;
const [FILTER_FD, INFO_FD] = [3, 4];
/** Ids that neither distributions nor systemd hand out. */
const SPARE_IDS = [60_706, 61_184] as const;

export function bubblewrapRunner(settings: Settings, env: Environment, root: string): Runner {
  const program = (env.PATH ?? '')
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, 'bwrap'))
    .find(existsSync);
  if (program === undefined)
    throw new Error(`There is no sandbox. Install bubblewrap (Linux only), ${ELSE}`);
  const filter = seccompFilter(process.arch);
  const view = viewOf(settings.folders, [root, homedir()]);

  return (order, archive, signal) => {
    // Its own environment is empty too, since it stays on as the sandbox's first process.
    const child = spawn(program, argumentsOf(settings, view, order), {
      env: {},
      cwd: '/',
      // Or Ctrl-C would end it before the drain.
      detached: true,
      stdio: ['pipe', 'pipe', 'pipe', 'pipe', 'pipe'],
    });
    let info = '';
    (child.stdio[FILTER_FD] as Writable).on('error', () => undefined).end(filter);
    (child.stdio[INFO_FD] as Readable).on('data', (chunk: Buffer) => (info += chunk.toString()));

    function excess(): string | undefined {
      const inside = `/proc/${/"child-pid": *(\d+)/.exec(info)?.[1]}/root`;
      return excessOf(processesIn(`${inside}/proc`), `${inside}/tmp`, { ...settings, ...order });
    }
    // The first process dies with its parent, and the kernel then ends all in its namespace.
    const end = (): void => void child.kill('SIGKILL');
    return supervise({ child, fix: FIX, end, excess }, order, archive, signal);
  };
}

function argumentsOf({ disk_mb, processes }: Settings, view: View, order: Order): string[] {
  const disk = (mb: number, at: string): string[] => [
    ...['--perms', '1777', '--size', `${mb * MB}`, '--tmpfs', at],
  ];
  // A user namespace would leave root's job the owner of root's files, and free of any process limit.
  const id = randomInt(...SPARE_IDS);
  const [rights, become] =
    process.getuid?.() === 0
      ? [
          ['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'],
          ['setpriv', `--reuid=${id}`, `--regid=${id}`, '--clear-groups', '--inh-caps=-all'],
        ]
      : [['--unshare-user'], []];
  return [
    ...['--unshare-net', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
    ...[...rights, '--hostname', 'sandbox', '--new-session', '--die-with-parent'],
    ...['--seccomp', `${FILTER_FD}`, '--info-fd', `${INFO_FD}`],
    ...['--proc', '/proc', '--dev', '/dev', ...disk(16, '/dev/shm'), ...disk(disk_mb, '/tmp')],
    ...[...view.mounts, '--remount-ro', '/dev', '--remount-ro', '/'],
    ...['--chdir', '/tmp', '--setenv', 'PATH', view.path, '--', ...become],
    ...['prlimit', ...backstopOf(order.memoryMb), `--nproc=${2 * processes}`, ...scripted(order)],
  ];
}
