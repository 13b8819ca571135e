import { devNull } from 'node:os';
import { resolve } from 'node:path';
import { repoName } from '@interlock/connectors/settings';
import { UsageError } from '@interlock/base/usage-error';
import { GitError, lineOf, lineOrNone, type Git } from './run.ts';

/** The user's repository. It is asked only for names and status, never for content. */
export interface Checkout {
  readonly git: Git;
  /** Undefined in a bare repository. */
  readonly top: string | undefined;
  readonly objects: string;
  readonly objectFormat: string;
  readonly isShallow: boolean;
}

export async function findCheckout(cwd: string, given = process.env): Promise<Checkout> {
  const env = {
    ...given,
    LC_ALL: 'C',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_REPLACE_OBJECTS: '1',
    // A partial clone would fetch what it lacks, through whatever program its config names.
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: '',
  };
  const git = overriding({ cwd, env }, { 'core.fsmonitor': '', 'core.hooksPath': devNull });
  const ask = (...args: string[]): Promise<string> => lineOf(git, ['rev-parse', ...args]);
  try {
    return {
      git,
      objects: resolve(cwd, await ask('--git-path', 'objects')),
      top: await lineOrNone(git, ['rev-parse', '--show-toplevel']),
      objectFormat: await ask('--show-object-format'),
      isShallow: (await ask('--is-shallow-repository')) === 'true',
    };
  } catch (error) {
    if (!(error instanceof GitError && error.message.includes('not a git repository'))) throw error;
    throw new UsageError(
      `${cwd} is not in a git repository. Run this in the one to review: --project only says where interlock.yaml is.`,
    );
  }
}

/** Whether any file is changed, staged or new. */
export async function isDirty(checkout: Checkout): Promise<boolean> {
  return (await uncommitted(checkout)).length > 0;
}

/** The paths, from the top, at which the work tree may differ from a commit. Ignored files do not count. */
export async function pathsUnlike(checkout: Checkout, commit: string): Promise<string[]> {
  if (checkout.top === undefined) return [];
  const flags = ['--cached', '--name-only', '-z', '--no-renames', '--ignore-submodules=none'];
  const git = { ...checkout.git, cwd: checkout.top };
  const staged = await lineOf(git, ['diff-index', ...flags, commit, '--']);
  return [...namesIn(staged), ...(await uncommitted(checkout))];
}

async function uncommitted({ git, top }: Checkout): Promise<string[]> {
  if (top === undefined) return [];
  // To compare a file, git would run it through the filter that its attributes name.
  const keys = await lineOrNone(git, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.']);
  const blanks = namesIn(keys ?? '').map((key) => [key, ''] as const);
  const status = await lineOf(overriding(git, Object.fromEntries(blanks)), [
    'status',
    '--porcelain',
    '-z',
    '--no-branch',
    '--no-renames',
    '--untracked-files=all',
    '--ignore-submodules=dirty',
  ]);
  return namesIn(status).map((entry) => entry.slice('XY '.length).replace(/\/$/, ''));
}

const namesIn = (text: string): string[] => text.split('\0').filter((name) => name !== '');

/** Through the environment, since `-c` cannot spell a key that holds "=". */
function overriding({ cwd, env }: Git, settings: Readonly<Record<string, string>>): Git {
  const next = { ...env };
  let at = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of Object.entries(settings)) {
    next[`GIT_CONFIG_KEY_${at}`] = key;
    next[`GIT_CONFIG_VALUE_${at}`] = value;
    at += 1;
  }
  return { cwd, env: { ...next, GIT_CONFIG_COUNT: String(at) } };
}

/** As its forge would name it, for a scene that tells repositories apart. */
export async function nameOf({ git }: Checkout): Promise<string> {
  const url = await lineOrNone(git, ['config', '--get', 'remote.origin.url']);
  const name = /[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url ?? '')?.[1];
  return repoName.safeParse(name).data ?? 'local/repository';
}
