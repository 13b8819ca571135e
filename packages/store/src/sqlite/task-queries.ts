import { allRunning, badCursor } from '../pages.ts';
import type { TaskQueries, TaskQuery } from '../port.ts';
import type { Summary } from '../summary.ts';
import { promised, query, type Connection } from './database.ts';
import type { PageQuery, SqliteQueue } from './queue.ts';

/** The questions that are answered from the tasks' summaries. */
export function sqliteTaskQueries(db: Connection, queuePage: SqliteQueue['page']): TaskQueries {
  const selectOverdue = query<[string]>(
    db,
    'SELECT id FROM tasks INDEXED BY tasks_by_deadline WHERE deadline_ms <= ? ORDER BY deadline_ms LIMIT ?',
  );
  const selectUnrouted = query<[string]>(
    db,
    `SELECT id FROM tasks INDEXED BY tasks_unrouted
     WHERE status = 'running' AND deadline_ms IS NULL AND submitted_ms < ? LIMIT ?`,
  );
  const selectCount = query<[number]>(
    db,
    'SELECT count(*) FROM (SELECT 1 FROM tasks WHERE status = ? LIMIT ?)',
  );
  const selectStopped = query<[string]>(
    db,
    "SELECT tasks.id FROM json_each(?) CROSS JOIN tasks ON tasks.id = value WHERE status <> 'running'",
  );
  const selectSummary = query<[Summary['status'], string, string, number | null]>(
    db,
    'SELECT status, reason, scene, deadline_ms FROM tasks WHERE id = ?',
  );
  const page = 'n > ? AND scene = coalesce(?, scene) AND submitted_ms < ? ORDER BY n LIMIT ?';
  const selectPage = query<[number, string]>(
    db,
    `SELECT n, id FROM tasks WHERE status NOT IN ('erased', 'tried') AND ${page}`,
  );
  const selectPageOf = query<[number, string]>(
    db,
    `SELECT n, id FROM tasks WHERE status = ? AND ${page}`,
  );

  function rowsOf(asked: PageQuery, status: TaskQuery['status']): [number, string][] {
    const { after, scene, reason, beforeMs, limit } = asked;
    if (status === 'review') return queuePage(asked);
    if (reason !== undefined) return status === undefined ? queuePage(asked) : [];
    const values = [after, scene ?? null, beforeMs, limit];
    return status === undefined ? selectPage(...values) : selectPageOf(status, ...values);
  }

  const list = (asked: TaskQuery): ReturnType<TaskQueries['list']> =>
    promised(() => {
      const { status, scene, reason, cursor = '0', limit } = asked;
      if (!/^\d{1,15}$/.test(cursor)) throw badCursor();
      const [after, beforeMs] = [Number(cursor), asked.beforeMs ?? Number.MAX_SAFE_INTEGER];
      const rows = rowsOf({ after, scene, reason, beforeMs, limit: limit + 1 }, status);
      const ids = rows.slice(0, limit).map(([, id]) => id);
      return { ids, nextCursor: rows.length > limit ? String(rows[limit - 1]?.[0]) : undefined };
    });

  return {
    list,
    running: () => allRunning(list),
    overdue: (nowMs, limit) => promised(() => selectOverdue(nowMs, limit).flat()),
    unrouted: (beforeMs, limit) => promised(() => selectUnrouted(beforeMs, limit).flat()),
    stopped: (ids) => promised(() => selectStopped(JSON.stringify(ids)).flat()),
    summary: (id) =>
      promised(
        () =>
          selectSummary(id).map(([status, reason, scene, deadlineMs]) => ({
            status,
            reason,
            scene,
            deadlineMs,
          }))[0],
      ),
    countRunning: (limit) => promised(() => selectCount('running', limit)[0]?.[0] ?? 0),
    countInReview: (limit) => promised(() => selectCount('review', limit)[0]?.[0] ?? 0),
  };
}
