import type { Trouble } from '../build/builder.ts';
import type { Change } from '../change/change.ts';
import type { Review, Unreviewed } from '../review.ts';
import { counted } from '../words.ts';

export interface Bar {
  /** The best verdict that code allows. */
  readonly verdict: Review['verdict'];
  readonly reasons: readonly string[];
}

export function barOf(
  { findings }: Pick<Change, 'findings'>,
  unreviewed: readonly Unreviewed[],
  troubles: readonly Trouble[],
): Bar {
  const has = (kind: Trouble['kind']): boolean => troubles.some((each) => each.kind === kind);
  const failures = [
    ...(findings.length > 0 ? [`The rules have ${counted(findings.length, 'finding')}.`] : []),
    ...(has('failed') ? ['The change does not compile.'] : []),
  ];
  const gaps = [
    ...(unreviewed.length > 0 ? ['Not all of the change was reviewed.'] : []),
    ...(has('unknown') ? ['Not all of the change was compiled.'] : []),
  ];
  const verdict = failures.length > 0 ? 'fail' : gaps.length > 0 ? 'incomplete' : 'pass';
  return { verdict, reasons: [...failures, ...gaps] };
}
