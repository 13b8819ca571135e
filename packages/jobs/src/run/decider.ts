import { outlast } from '@interlock/bus';
import type { Row } from '@interlock/rows';
import { IntakeError, submit } from '@interlock/tasks/intake';
import type { JsonObject } from '@interlock/scene';
import { Status, type Task } from '@interlock/wire';
import { delivered } from '@interlock/engine/delivered';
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
