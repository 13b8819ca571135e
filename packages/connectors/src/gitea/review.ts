import { z } from 'zod';
import { markerIn, markersIn, renderComment, type ReviewComment } from '@interlock/review';
import { Refusal } from '../http/connections.ts';
import { get, type Ask } from '../forge/ask.ts';
import { Passing } from '../forge/faults.ts';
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
  type PostedReview,
  type Posting,
} from '../forge/post/posting.ts';

/** Gitea cannot apply a suggestion, so a fix is shown as code, and a removal is said in words. */
function bodyOf(comment: ReviewComment): string {
  const { line, start_line = line, body, fix } = comment;
  const lines = start_line < line ? `lines ${start_line} to ${line}` : `line ${line}`;
  const removal = fix === '' && { fix: undefined, body: `${body}\n\nRemove ${lines}.` };
  return renderComment({ ...comment, ...removal }, { hasSuggestions: false });
}

/** The comments of a plan that a pending review does not hold yet. */
function lacking({ placed }: Plan, held: readonly string[]): Plan['placed'] {
  const left = [...held];
  return placed.filter(({ comment }) => {
    const at = left.indexOf(bodyOf(comment));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

/**
 * Gitea stores a review's comments one by one, in a pending review, and then submits it. A post that
 * breaks off leaves that behind, and the next post takes it along, so only the rest is sent again.
 */
export async function postGiteaReview(posting: Posting): Promise<string> {
  const { ask, askOnce, repo, number, head, login, refused, review } = posting;
  const path = `/pulls/${number}/reviews`;

  async function bodiesIn(asking: Ask, { id }: PostedReview): Promise<string[]> {
    const found = await get(
      asking,
      { repo, path: `${path}/${id}/comments` },
      z.array(postedComment),
    );
    return ownOf(login, found).map(({ body }) => body);
  }

  async function postedIn(reviews: readonly PostedReview[]): Promise<Set<string>> {
    const bodies: string[] = [];
    for (const each of review.comments.length === 0 ? [] : reviews) {
      if (isPending(each)) continue;
      bodies.push(each.body, ...(each.comments_count === 0 ? [] : await bodiesIn(askOnce, each)));
    }
    return new Set(bodies.flatMap(markersIn));
  }

  /** What is left to send. A pending review with anything else of ours is another task's. */
  async function restOf(plan: Plan, pending: PostedReview | undefined): Promise<Plan['placed']> {
    if (pending === undefined) return plan.placed;
    const held = await bodiesIn(ask, pending);
    if (held.some((body) => markerIn(body) === undefined)) throw new Refusal(PERSONS_DRAFT);
    const rest = lacking(plan, held);
    if (pending.commit_id === head && rest.length + held.length === plan.placed.length) return rest;
    await ask({ method: 'DELETE', repo, path: `${path}/${pending.id}` });
    return plan.placed;
  }

  for (let fault: Passing | undefined; ;) {
    const reviews = await ownReviews(posting);
    if (hasReview(reviews, head)) return ALREADY_POSTED;
    const [posted, pending] = [await postedIn(reviews), reviews.find(isPending)];
    let rest = await restOf(planOf(posting, posted), pending);
    if (fault !== undefined) {
      if (rest[0] === undefined) {
        // No comment was the cause, so the next try puts them all on their lines again.
        refused.clear();
        throw fault;
      }
      // It answers 500 at the first comment that it cannot store, as when git refuses the path.
      refused.add(rest[0].index);
      rest = rest.slice(1);
    }
    const { body, detail } = planOf(posting, posted);
    const comments = rest.map(({ comment }) => ({
      path: comment.path,
      new_position: comment.line,
      body: bodyOf(comment),
    }));
    try {
      await ask({
        method: 'POST',
        repo,
        path,
        body: { commit_id: head, event: 'COMMENT', body, comments },
      });
      return detail;
    } catch (error) {
      if (!(error instanceof Passing) || error.status !== 500) throw error;
      fault = error;
    }
  }
}
