import { CHANGE } from '@interlock/config';
import { lastWordOf, outcomeOf, type TaskState } from '@interlock/core';
import { taskJson } from '@interlock/tasks/views/task-json';
import { readChange, reviewSchema, type Repository, type Review } from '@interlock/review';
import type { Sources } from '@interlock/runner';
import { snapshotsIn } from '@interlock/sandbox';
import type { Store } from '@interlock/store';
import type { SceneSource } from '@interlock/wire';
import type { Lifetime } from '@interlock/base/lifetime';
import { openEvalRun, forEvalRun } from '@interlock/engine/eval-run';
import type { Site } from '@interlock/project/site';

/** A git range in the shape of a pull request. */
export interface Pull {
  readonly repo: string;
  readonly head: string;
  readonly repository: Repository;
}

const TASK_ID = 'diff';

export async function reviewPull(
  life: Lifetime,
  site: Site,
  source: SceneSource,
  pull: Pull,
): Promise<Review> {
  // One range is no reason to need the cluster's Qdrant: the index is rebuilt here.
  const local = { ...site, config: { ...site.config, vectors: undefined } };
  const evalRun = await openEvalRun(life, local, forEvalRun(source), {
    adapt: (sources, store) => answeringFrom(pull, sources, store),
  });
  life.every(500, async () => {
    const task = await evalRun.read(TASK_ID);
    if (task !== undefined) site.host.progress(() => stageOf(task));
  });
  const input = { repo: pull.repo, number: 1, head: pull.head };
  return reviewIn(await evalRun.decide(TASK_ID, { input, fixtureJson: '' }));
}

function answeringFrom({ head, repository }: Pull, sources: Sources, store: Store): Sources {
  return {
    ...sources,
    async read(connection, operation, params) {
      if (operation === 'pull-request') return { head, state: 'open', draft: false };
      if (operation !== 'change') return sources.read(connection, operation, params);
      return readChange(repository, CHANGE.params.parse(params), snapshotsIn(store, Date.now));
    },
  };
}

function stageOf(task: TaskState): string {
  if (task.gathered === undefined) return 'Reading the change';
  const seats = [...task.seats.keys()];
  const done = seats.filter((seat) => lastWordOf(task, seat) !== undefined).length;
  return done < seats.length
    ? `Reviewing: ${done} of ${seats.length} parts done`
    : 'Building, and gathering the findings';
}

/** `diff` has no reviewer, so a task cannot wait for one as it would on a forge. */
function reviewIn(task: TaskState): Review {
  const { status, reason, detail, args } = taskJson(outcomeOf(task));
  const { data } = reviewSchema.safeParse(args);
  if (data !== undefined && (status === 'committed' || reason === 'needs_approval')) return data;
  const why = reason === null ? 'Its action is not a review.' : `${detail ?? ''} (${reason})`;
  const notes = [`The scene gave no review. ${why}`];
  return { verdict: 'incomplete', summary: '', comments: [], unreviewed: [], notes };
}
