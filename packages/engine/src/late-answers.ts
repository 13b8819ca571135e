import type { Host } from '@interlock/base/host';
import { outlast } from '@interlock/bus';
import { unansweredIn, type TaskState } from '@interlock/core';
import { readTask, type Ports } from '@interlock/runner';
import { count } from '@interlock/base/words';

/** However short the scene's patience, an answer that is this late is still waited for. */
const LEAST_WAIT_MS = 10_000;
/** A call is cut off at its task's deadline, and word of what it took comes just after. */
const AFTER_DEADLINE_MS = 500;
const [FIRST_LOOK_MS, LONGEST_LOOK_MS] = [10, 500];

/**
 * Reads a task that has stopped, once the calls that it left behind have ended, so that its cost
 * is whole. A seat that stays silent is waited for as long as its vote would have waited.
 */
export async function withLateAnswers(
  ports: Ports & { readonly host: Host },
  id: string,
): Promise<TaskState> {
  const { clock, catalog, host } = ports;
  for (let waitMs = FIRST_LOOK_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_LOOK_MS)) {
    const task = await outlast(clock, () => readTask(ports, id));
    const sentAtMs = unansweredIn(task.journal);
    if (sentAtMs.length === 0 || task.routed === undefined) return task;

    const { patienceMs } = (await catalog.of(task)).panel;
    const untilMs = Math.max(...sentAtMs) + Math.max(patienceMs, LEAST_WAIT_MS);
    if (clock.nowMs() >= Math.min(untilMs, task.deadlineMs + AFTER_DEADLINE_MS)) return task;
    host.progress(
      () => `${id} waits for ${count(sentAtMs.length, 'late answer')}, to count the cost.`,
    );
    await clock.sleep(waitMs);
  }
}
