import type { Builder } from '../build/builder.ts';
import type { Change } from '../change/change.ts';
import { fingerprintOf, reviewSchema, type Review, type ReviewComment } from '../review.ts';
import { linesOf, listed, shown } from '../words.ts';
import { placerOf } from './place.ts';
import { barOf } from './verdict.ts';

export const placeOf = (comment: ReviewComment): string =>
  `${shown(comment.path)}:${linesOf(comment)}`;

/** What keeps a whole review from being posted, whether the merge or a person wrote it. */
export async function audit(change: Change, args: unknown, builder: Builder): Promise<string[]> {
  const { data: review, error } = reviewSchema.safeParse(args);
  if (review === undefined) {
    return error.issues.map(
      ({ path, message }) => `${path.join('.') || 'The review'}: ${message}.`,
    );
  }
  const faults = [...misplaced(change, review), ...omitted(change, review)];
  if (faults.length > 0) return faults;

  for (const comment of review.comments.filter(({ fix }) => fix !== undefined)) {
    const result = await builder.fix(comment);
    if (result.kind === 'compiled') continue;
    const why =
      result.kind === 'failed'
        ? `does not compile:\n${result.output}`
        : `cannot be tried: ${result.why}.`;
    faults.push(`The fix for ${placeOf(comment)} ${why}`);
  }
  if (review.verdict === 'fail') return faults;
  const bar = barOf(change, review.unreviewed, await builder.change());
  if (bar.verdict === 'pass' || bar.verdict === review.verdict) return faults;
  return [...faults, `${bar.reasons.join(' ')} The verdict cannot be "${review.verdict}".`];
}

function misplaced(change: Change, { comments }: Review): string[] {
  const place = placerOf(change);
  const anchorOf = (comment: ReviewComment): string => `${placeOf(comment)} ${comment.quote}`;
  // A rule's finding may lie in a file that no part holds.
  const found = new Set(change.findings.map(anchorOf));
  const seen = new Set<string>();
  return comments.flatMap((comment) => {
    const where = `The comment on ${placeOf(comment)}`;
    if (seen.size === seen.add(fingerprintOf(comment)).size) return [`${where} repeats another.`];
    if (comment.start_line === comment.line) return [`${where} needs no start_line.`];
    if (comment.fix === undefined && found.has(anchorOf(comment))) return [];
    const placed = place(comment);
    if (placed.fault !== undefined) return [placed.fault];
    if (placed.comment?.quote !== comment.quote)
      return [`${where} must quote all of its code exactly.`];
    return placed.comment.fix === comment.fix
      ? []
      : [`${where} has a fix that is blank, lacks its indentation or ends with a line break.`];
  });
}

function omitted(change: Change, review: Review): string[] {
  const kept = new Set(review.comments.map(fingerprintOf));
  const named = new Set(review.unreviewed.map(({ path }) => path));
  const findings = change.findings.filter((each) => !kept.has(fingerprintOf(each))).map(placeOf);
  const files = change.unreviewed.map(({ path }) => path).filter((path) => !named.has(path));
  return [
    ...(findings.length > 0 ? [`Keep the rules' findings on ${listed(findings)}.`] : []),
    ...(files.length > 0 ? [`Keep ${listed(files)} among the unreviewed.`] : []),
  ];
}
