import { markersIn, renderComment, type ChangedFile, type ReviewComment } from '@interlock/review';
import { Refusal } from '../http/connections.ts';
import { listOf } from '../forge/ask.ts';
import { isDeclined } from '../forge/faults.ts';
import { listFiles } from '../forge/files.ts';
import { readPull } from '../forge/pull.ts';
import {
  ALREADY_POSTED,
  hasReview,
  isPending,
  ownOf,
  ownReviews,
  PERSONS_DRAFT,
  planOf,
  postedComment,
  type Plan,
  type Posting,
} from '../forge/post/posting.ts';

function anchored(comment: ReviewComment): object {
  const { path, line, start_line = line } = comment;
  const range = start_line < line && { start_line, start_side: 'RIGHT' };
  return { path, line, side: 'RIGHT', ...range, body: renderComment(comment) };
}

function isInOneHunk(
  { path, line, start_line = line }: ReviewComment,
  files: readonly ChangedFile[],
): boolean {
  const patch = files.find((file) => file.path === path)?.patch ?? '';
  return [...patch.matchAll(/(?:^|\n)@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/g)].some(
    ([, first, count = '1']) => Number(first) <= start_line && line < Number(first) + Number(count),
  );
}

/** GitHub takes a review whole or not at all. */
export async function postGithubReview(posting: Posting): Promise<string> {
  const { ask, askOnce, repo, number, head, login, refused, review } = posting;
  const reviews = await ownReviews(posting);
  if (hasReview(reviews, head)) return ALREADY_POSTED;
  if (reviews.some(isPending)) throw new Refusal(PERSONS_DRAFT);
  const comments =
    reviews.length === 0 || review.comments.length === 0
      ? []
      : await listOf(askOnce, { repo, path: `/pulls/${number}/comments` }, postedComment);
  const posted = new Set(
    [...reviews, ...ownOf(login, comments)].flatMap(({ body }) => markersIn(body)),
  );

  /** A 422 does not say which comment it means. Where the diff does not either, all are moved. */
  async function suspectsIn({ placed }: Plan): Promise<Plan['placed'] | 'moved'> {
    const pull = await readPull(ask, posting);
    if (pull.head.sha !== head) return 'moved';
    const { files } = await listFiles(askOnce, posting, pull);
    const astray = placed.filter(({ comment }) => !isInOneHunk(comment, files));
    return astray.length > 0 ? astray : placed;
  }

  for (;;) {
    const plan = planOf(posting, posted);
    const placed = plan.placed.map(({ comment }) => anchored(comment));
    try {
      const body = { commit_id: head, event: 'COMMENT', body: plan.body, comments: placed };
      await ask({ method: 'POST', repo, path: `/pulls/${number}/reviews`, body });
      return plan.detail;
    } catch (error) {
      if (!isDeclined(error, 422)) throw error;
      const suspects = await suspectsIn(plan);
      if (suspects === 'moved') return 'Not posted: a newer push has superseded this head.';
      if (suspects.length === 0) throw error;
      for (const { index } of suspects) refused.add(index);
    }
  }
}
