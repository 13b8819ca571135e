import { outlast } from '@interlock/bus';
import type { Row } from '@interlock/rows';
import { IntakeError, submit } from '@interlock/tasks/intake';
import { outcomeOf } from '@interlock/core';
import { readTask } from '@interlock/runner';
import type { JsonObject } from '@interlock/scene';
import { Status, type Task } from '@interlock/wire';
import type { Pipeline } from '@interlock/engine/engine';
import { createRowKeys } from './row-keys.ts';

export type Result =
  | { readonly task: Task; readonly input: JsonObject; readonly isPaidNow: boolean }
  | { readonly line: number; readonly problem: string };

export interface Batch {
  readonly source: string;
  readonly scene: string | undefined;
  readonly nowMs: number | undefined;
}

/** Makes a task of each row of one file, in order, and waits until it stops running. */
export function createDecider(
  pipeline: Pipeline,
  { source, scene, nowMs }: Batch,
): (row: Row) => Promise<Result> {
  const keyOf = createRowKeys();
  const resumed = new Set(pipeline.resumed);

  return async (row) => {
    if ('problem' in row) return row;
    const [key, input] = [keyOf(row.fields), row.fields as JsonObject];
    const id = `${source}:${key}`;
    try {
      const { task, isNew } = await outlast(pipeline.clock, () =>
        submit(pipeline, { id, key, scene, input, nowMs }),
      );
      const ended = await delivered(
        pipeline,
        (task.status === Status.RUNNING ? await pipeline.outcomes.wait(id) : undefined) ?? task,
      );
      return { task: ended, input, isPaidNow: isNew || resumed.delete(id) };
    } catch (error) {
      if (!(error instanceof IntakeError)) throw error;
      const hint =
        error.code === 'TASK_CONFLICT'
          ? ' To decide the whole file afresh, pass a new --source.'
          : '';
      return { line: row.line, problem: error.message + hint };
    }
  };
}

const FIRST_LOOK_MS = 10;
const LONGEST_LOOK_MS = 500;

/** Waits until a task's effects are delivered, or one has failed, and for the tasks that they started. */
export async function delivered(pipeline: Pipeline, stopped: Task): Promise<Task> {
  const has = ({ effects }: Task, status: string): boolean =>
    effects.some((effect) => effect.status === status);
  let task = stopped;
  for (
    let waitMs = FIRST_LOOK_MS;
    has(task, 'pending') && !has(task, 'failed');
    waitMs = Math.min(2 * waitMs, LONGEST_LOOK_MS)
  ) {
    const why = task.effects.find(({ status, detail }) => status === 'pending' && detail !== '');
    if (why !== undefined)
      pipeline.host.progress(
        () => `${stopped.id} waits for its effect on ${why.target}. ${why.detail}`,
      );
    await pipeline.clock.sleep(waitMs);
    task = outcomeOf(await outlast(pipeline.clock, () => readTask(pipeline, stopped.id)));
  }
  for (const id of startedBy(task)) {
    const further = await pipeline.outcomes.wait(id);
    if (further !== undefined) await delivered(pipeline, further);
  }
  return task;
}

/** The ids of the tasks that its `submit` effects have started. */
export function startedBy({ id, effects }: Task): string[] {
  return effects.flatMap(({ kind, status }, at) =>
    kind === 'submit' && status === 'delivered' ? `${id}/${at + 1}` : [],
  );
}
