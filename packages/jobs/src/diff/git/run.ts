import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { fatalError } from '@interlock/base/errors';
import { UsageError } from '@interlock/base/usage-error';

/** Git's working folder and its whole environment. */
export interface Git {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

const MAX_OUTPUT_BYTES = 256 * 1_048_576;

export class GitError extends fatalError('GitError', 'GIT_FAILED') {
  readonly status: number | null;

  constructor(command: string, status: number | null, said: string) {
    super(`git ${command} failed. ${said.trim().slice(0, 2_000)}`);
    this.status = status;
  }
}

/** Git's standard output. It throws at the end if git failed, and stops git if it is left early. */
export async function* streamOf(git: Git, args: readonly string[]): AsyncGenerator<Buffer> {
  const child = spawn('git', args, { ...git, stdio: ['ignore', 'pipe', 'pipe'] });
  const said = text(child.stderr).catch(() => '');
  const ended = new Promise<number | null | Error>((resolve) => {
    child.on('error', resolve).on('close', resolve);
  });
  try {
    yield* child.stdout as AsyncIterable<Buffer>;
    const status = await ended;
    if (status instanceof Error)
      throw new UsageError(`Cannot run git (${status.message}). Install it, on the PATH.`);
    if (status !== 0) throw new GitError(args[0] ?? '', status, await said);
  } finally {
    child.kill();
  }
}

export async function bytesOf(git: Git, args: readonly string[]): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of streamOf(git, args)) {
    size += chunk.length;
    if (size > MAX_OUTPUT_BYTES)
      throw new UsageError('The diff is larger than 256 MiB. Review a shorter range.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Without its last line break. */
export async function lineOf(git: Git, args: readonly string[]): Promise<string> {
  return (await bytesOf(git, args)).toString().replace(/\n$/, '');
}

/** For a question to which git answers "none" by failing. */
export async function lineOrNone(git: Git, args: readonly string[]): Promise<string | undefined> {
  try {
    return await lineOf(git, args);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}
