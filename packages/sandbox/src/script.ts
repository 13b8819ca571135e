import { constants } from 'node:os';
import type { Ran } from './port.ts';
import { notRun, type Order } from './runner.ts';

/**
 * What every runner starts, in an empty folder and with the tree on its standard input. The job
 * prints to standard output alone, which leaves standard error to the script and the runner.
 */
const SCRIPT = `
full() { [ "$(stat -f -c %a . 2>/dev/null)" = 0 ] && echo 'interlock: full' >&2; }
mkdir work home || exit
export HOME="$PWD/home" TMPDIR="$PWD/home" LANG=C.UTF-8
cd work && unset OLDPWD && tar -xmof - || { full; exit 1; }
{ echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null
echo "interlock: started in $PWD" >&2
seconds=$1; shift
(exec nice "$@") 2>&1 </dev/null &
job=$!
[ -z "$seconds" ] || { (sleep "$seconds" && kill -9 $job) >/dev/null 2>&1 & }
wait $job
code=$?
[ $code = 0 ] || full
exit $code`;

/** A container outlives a client that is killed, so there the job carries a timer of its own. */
export function scripted({ command, timeoutMs }: Order, { timesItself = false } = {}): string[] {
  const seconds = timesItself ? `${Math.ceil(timeoutMs / 1_000) + 2}` : '';
  return ['sh', '-c', SCRIPT, 'sh', seconds, ...command];
}

/** The work folder, once the job has started. */
export const folderIn = (said: string): string | undefined =>
  /^interlock: started in (.*)\n/m.exec(said)?.[1];

/** How the runner's process ended, when it was not stopped from here. */
export interface Ending {
  /** Null when a signal ended it. */
  readonly code: number | null;
  readonly output: string;
  /** Its standard error. */
  readonly said: string;
}

const CANNOT_EXECUTE = [126, 127];
const CRASHES = ['SIGILL', 'SIGTRAP', 'SIGABRT', 'SIGBUS', 'SIGKILL', 'SIGSEGV'] as const;

const brief = (text: string): string => text.trim().replace(/\s+/g, ' ').slice(-300);

export function ranOf({ command }: Order, { code, output, said }: Ending, fix: string): Ran {
  if (/^interlock: full$/m.test(said)) return { kind: 'stopped', why: 'It filled its disk.' };
  const folder = folderIn(said);
  if (folder === undefined)
    return notRun(`The sandbox did not start (${brief(said) || 'it said nothing'}). ${fix}`);
  if (code === null) return { kind: 'stopped', why: 'Its runner was killed.' };
  if (CANNOT_EXECUTE.includes(code)) {
    return notRun(
      `${command[0]} is not in the sandbox, or cannot start there (${brief(output)}). ` +
        "Add its folder to sandbox.folders, or put it in the sandbox's image.",
    );
  }
  const crash = CRASHES.find((name) => code === 128 + constants.signals[name]);
  if (crash !== undefined)
    return { kind: 'stopped', why: `It died of ${crash}, perhaps for want of memory.` };
  return { kind: 'ended', code, output: output.replaceAll(`${folder}/`, '') };
}
