import { oneLine } from '@interlock/base/words';
import { UsageError } from '@interlock/base/usage-error';
import type { Checkout } from './checkout.ts';
import { lineOrNone } from './run.ts';

/** Full commit ids. What is reviewed is the change from `mergeBase` to `head`. */
export interface Range {
  readonly base: string;
  readonly mergeBase: string;
  readonly head: string;
}

const DEEPEN =
  'This clone is shallow: run `git fetch --unshallow`, or in GitHub Actions set fetch-depth: 0.';

export async function resolveRange(
  checkout: Checkout,
  baseName: string,
  headName: string,
): Promise<Range> {
  const { git, isShallow } = checkout;
  const base = await commitNamed(checkout, baseName);
  const head = await commitNamed(checkout, headName);
  const mergeBase = await lineOrNone(git, ['merge-base', base, head]);
  if (mergeBase === undefined) {
    const fix = isShallow ? DEEPEN : 'Name the branch that the change would go into.';
    throw new UsageError(`${baseName} and ${headName} have no commit in common. ${fix}`);
  }
  if (mergeBase === head) {
    throw new UsageError(
      `There is nothing to review: ${headName} has no commit that ${baseName} lacks. ` +
        'Commit the change, and name the branch that it would go into first.',
    );
  }
  return { base, mergeBase, head };
}

export async function commitAt({ git }: Checkout, name: string): Promise<string | undefined> {
  if (name.startsWith('-')) return undefined;
  const verify = (each: string): Promise<string | undefined> =>
    lineOrNone(git, ['rev-parse', '--verify', '--quiet', each]);
  // In two steps, since a name such as ":/fix" would take the suffix as part of itself.
  const id = await verify(name);
  return id === undefined || !/^[\da-f]+$/.test(id) ? undefined : verify(`${id}^{commit}`);
}

async function commitNamed(checkout: Checkout, name: string): Promise<string> {
  const shown = `"${oneLine(name)}"`;
  if (name.startsWith('-'))
    throw new UsageError(`${shown} looks like an option. Name a branch, a tag or a commit.`);
  const commit = await commitAt(checkout, name);
  if (commit !== undefined) return commit;
  if (name.includes('..'))
    throw new UsageError(`${shown} is a range. Give its two ends apart, as in: main HEAD.`);
  const fix = checkout.isShallow ? DEEPEN : 'Check the spelling, or fetch it.';
  throw new UsageError(`${shown} names no commit here. ${fix}`);
}
