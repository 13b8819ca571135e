import type { Host } from '@interlock/base/host';
import { outlast } from '@interlock/bus';
import { outcomeOf, unansweredIn, type TaskState } from '@interlock/core';
import { readTask, type Ports } from '@interlock/runner';
import { Status } from '@interlock/wire';
import { count } from '@interlock/base/words';

/** However short the scene's patience, an answer that is this late is still waited for. */
const LEAST_WAIT_MS = 10_000;
/** A call is cut off at its task's deadline, and its usage is reported just after. */
const AFTER_DEADLINE_MS = 500;
const DRAIN_MS = 1_000;
const [FIRST_LOOK_MS, LONGEST_LOOK_MS] = [10, 500];

/**
 * Reads a task that has stopped, once the calls that it left behind have ended, so that its cost
 * is whole. A seat that stays silent is waited for as long as its vote would have waited.
 */
export async function withLateAnswers(
  ports: Ports & { readonly host: Host },
  id: string,
  signal?: AbortSignal,
): Promise<TaskState> {
  const { clock, catalog, host } = ports;
  for (let waitMs = FIRST_LOOK_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_LOOK_MS)) {
    const task = await outlast(clock, () => readTask(ports, id));
    const sentAtMs = unansweredIn(task.journal);
    if (sentAtMs.length === 0 || task.routed === undefined) return task;

    const { patienceMs } = (await catalog.of(task)).panel;
    const untilMs = Math.max(...sentAtMs) + Math.max(patienceMs, LEAST_WAIT_MS);
    if (signal?.aborted) return task;
    if (clock.nowMs() >= Math.min(untilMs, task.deadlineMs + AFTER_DEADLINE_MS)) return task;
    host.progress(
      () => `${id} waits for ${count(sentAtMs.length, 'late answer')}, to count the cost.`,
    );
    await clock.sleep(waitMs);
  }
}

/** Before an engine stops, lets the calls of tasks that have stopped end, so that their cost is the real one. */
export async function awaitLateAnswers(
  ports: Ports & { readonly host: Host },
  calling: readonly string[],
): Promise<void> {
  const late = AbortSignal.timeout(LEAST_WAIT_MS);
  for (const id of new Set(calling)) {
    const task = await readTask(ports, id);
    if (outcomeOf(task).status !== Status.RUNNING) await withLateAnswers(ports, id, late);
  }
}

/** Waits, briefly, until all that is on these topics now has been handled, each topic in turn. */
export async function drain({ bus, clock }: Ports, names: readonly string[]): Promise<void> {
  const late = AbortSignal.timeout(DRAIN_MS);
  for (const name of names) {
    const isPassed = await bus.mark(name);
    while (!(await isPassed()) && !late.aborted) await clock.sleep(1);
  }
}
