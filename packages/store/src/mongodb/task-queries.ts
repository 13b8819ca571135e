import type { Db, Filter, FindOptions } from 'mongodb';
import { allRunning, badCursor, PAGE } from '../pages.ts';
import type { TaskQueries, TaskQuery } from '../port.ts';
import type { Summary } from '../summary.ts';
import { guarded } from './errors.ts';
import { collectionOf, UNROUTED, type TaskDocument } from './schema.ts';

type Listed = Exclude<Summary['status'], 'erased' | 'tried'>;

const TIME_DIGITS = 16;
const STATUSES = Object.keys({
  running: true,
  review: true,
  committed: true,
  rejected: true,
} satisfies Record<Listed, true>) as Listed[];

export function positionOf(submittedMs: number, taskId = ''): string {
  return String(Math.max(0, Math.ceil(submittedMs))).padStart(TIME_DIGITS, '0') + taskId;
}

/** The questions that are answered from the tasks' summaries. */
export function mongoTaskQueries(db: Db): TaskQueries {
  const tasks = collectionOf(db, 'tasks');

  async function idsOf(
    filter: Filter<TaskDocument>,
    limit: number,
    options: FindOptions,
  ): Promise<string[]> {
    // To MongoDB, a limit of 0 is no limit.
    if (limit < 1) return [];
    const found = await tasks.find(filter, { ...options, projection: { _id: 1 }, limit }).toArray();
    return found.map(({ _id }) => _id);
  }

  const list = guarded(async ({ status, scene, reason, beforeMs, cursor, limit }: TaskQuery) => {
    const position = {
      $gt: cursor === undefined ? '' : positionIn(cursor),
      ...(beforeMs !== undefined && { $lt: positionOf(beforeMs) }),
    };
    if (reason !== undefined && (status ?? 'review') !== 'review') {
      return { ids: [], nextCursor: undefined };
    }
    const filter = {
      ...(scene !== undefined && { scene }),
      // Naming every status lets the server merge their runs of the index, with no sort.
      status: { $in: status === undefined ? STATUSES : [status] },
      ...(reason !== undefined && { reason, status: 'review' as const }),
      position,
    };
    const [whole, ofScene] =
      reason === undefined
        ? ['by_status', 'by_scene']
        : ['queue_by_reason', 'queue_by_scene_reason'];
    const found = await tasks
      .find(filter, { hint: scene === undefined ? whole : ofScene })
      .project<{ position: string }>({ _id: 0, position: 1 })
      .sort({ position: 1 })
      .limit(limit + 1)
      .toArray();
    const last = found.length > limit ? found[limit - 1] : undefined;
    return {
      ids: found.slice(0, limit).map(({ position }) => position.slice(TIME_DIGITS)),
      nextCursor: last && Buffer.from(last.position).toString('base64url'),
    };
  });

  const count = guarded(async (status: Listed, limit: number) =>
    limit < 1 ? 0 : tasks.countDocuments({ status }, { limit, hint: 'by_status' }),
  );

  return {
    list,
    running: () => allRunning(list),
    overdue: guarded((nowMs, limit) =>
      idsOf({ deadlineMs: { $gt: 0, $lte: nowMs } }, limit, {
        hint: 'by_deadline',
        sort: { deadlineMs: 1 },
      }),
    ),
    unrouted: guarded((beforeMs, limit) =>
      idsOf({ ...UNROUTED, position: { $lt: positionOf(beforeMs) } }, limit, { hint: 'unrouted' }),
    ),
    stopped: guarded(async (ids) => {
      const stopped: string[] = [];
      for (let at = 0; at < ids.length; at += PAGE) {
        const found = await tasks
          .find({ _id: { $in: ids.slice(at, at + PAGE) }, status: { $ne: 'running' } })
          .hint('_id_')
          .project<{ _id: string }>({ _id: 1 })
          .toArray();
        stopped.push(...found.map(({ _id }) => _id));
      }
      return stopped;
    }),
    summary: guarded(async (_id) => {
      const projection = { _id: 0, status: 1, reason: 1, scene: 1, deadlineMs: 1 };
      return (await tasks.findOne<Summary>({ _id }, { projection })) ?? undefined;
    }),
    countRunning: (limit) => count('running', limit),
    countInReview: (limit) => count('review', limit),
  };
}

function positionIn(cursor: string): string {
  const position = Buffer.from(cursor, 'base64url').toString();
  const isOurs =
    new RegExp(`^\\d{${TIME_DIGITS}}`).test(position) &&
    Buffer.from(position).toString('base64url') === cursor;
  if (isOurs) return position;
  throw badCursor();
}
