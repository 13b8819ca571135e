import type { PartOutcome } from '@interlock/sdk';
import type { Builder, Trouble } from '../build/builder.ts';
import type { Change } from '../change/change.ts';
import { MAX_COMMENTS, type Review, type ReviewComment, type Unreviewed } from '../review.ts';
import { counted, cut, listed } from '../words.ts';
import { gather } from './gather.ts';
import { withoutRepeats } from './repeats.ts';
import { barOf } from './verdict.ts';

const MAX_SUMMARY_CHARS = 2000;
const MAX_BUILD_NOTES = 10;

export async function assemble(
  change: Change,
  outcomes: readonly PartOutcome[],
  builder: Builder,
): Promise<Review> {
  const said = gather(change, outcomes);
  // The change goes first, since the verdict hangs on it and the time is shared.
  const troubles = await builder.change();
  const all = withoutRepeats([...change.findings, ...said.comments]);
  const { comments, notes } = await withTriedFixes(all.slice(0, MAX_COMMENTS), builder);
  if (all.length > MAX_COMMENTS) {
    const paths = listed([...new Set(all.slice(MAX_COMMENTS).map(({ path }) => path))]);
    notes.push(
      `Left out for length: ${counted(all.length - MAX_COMMENTS, 'comment')}, on ${paths}.`,
    );
  }
  const unreviewed = byPath([...change.unreviewed, ...said.unreviewed]);
  const bar = barOf(change, unreviewed, troubles);
  // A model's word that all is well must not stand beside code's that it is not.
  const words = said.objects || bar.verdict === 'pass' ? said.summaries : [];
  const summary = [bar.reasons.join(' '), ...words].filter((text) => text !== '').join('\n\n');
  return {
    verdict: said.objects ? 'fail' : bar.verdict,
    summary: cut(summary || plainSummary(said.objects, outcomes.length), MAX_SUMMARY_CHARS),
    comments,
    unreviewed,
    notes: [
      ...troubles.slice(0, MAX_BUILD_NOTES).map(noteOn),
      ...new Set(said.notes),
      ...notes,
      ...change.notes,
    ],
  };
}

function plainSummary(objects: boolean, parts: number): string {
  if (objects) return 'The model asks for changes.';
  return parts === 0 ? 'There is no changed line to review.' : 'The model found nothing to change.';
}

function noteOn(trouble: Trouble): string {
  return trouble.kind === 'failed'
    ? `The build "${trouble.name}" fails:\n${trouble.output}`
    : `The build "${trouble.name}" gave no result. ${trouble.why.replace(/\s+/g, ' ')}`;
}

async function withTriedFixes(
  given: readonly ReviewComment[],
  builder: Builder,
): Promise<Pick<Review, 'comments' | 'notes'>> {
  const comments: ReviewComment[] = [];
  const dropped = new Map<string, number>();
  for (const comment of given) {
    const { fix, ...bare } = comment;
    const result = fix === undefined ? undefined : await builder.fix(comment);
    comments.push(result?.kind === 'compiled' ? comment : bare);
    if (result === undefined || result.kind === 'compiled') continue;
    const why = result.kind === 'failed' ? 'the compiler refused it' : result.why;
    dropped.set(why, (dropped.get(why) ?? 0) + 1);
  }
  const notes = [...dropped].map(
    ([why, count]) => `A suggested fix is not shown where ${why} (${counted(count, 'comment')}).`,
  );
  return { comments, notes };
}

function byPath(entries: readonly Unreviewed[]): Unreviewed[] {
  const whys = new Map<string, Set<string>>();
  for (const { path, why } of entries)
    whys.set(path, (whys.get(path) ?? new Set<string>()).add(why));
  return [...whys].map(([path, all]) => ({ path, why: [...all].join(' ') }));
}
