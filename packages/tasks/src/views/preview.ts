import { asShown, formsOf, MAX_DEPTH, preview, type TaskState } from '@interlock/core';
import { currentSceneOf, type Ports } from '@interlock/runner';
import { isDeeperThan, orderedListsOf, type JsonObject } from '@interlock/scene';
import type { ActionForm, Preview } from '@interlock/sdk';

type PreviewPorts = Pick<Ports, 'catalog' | 'clock'>;

/** Empty for a task with no scene, or whose scene is gone. */
export async function actionFormsOf(ports: PreviewPorts, task: TaskState): Promise<ActionForm[]> {
  const scene = await currentSceneOf(ports.catalog, task);
  if (scene === undefined) return [];
  const nowMs = ports.clock.nowMs();
  return formsOf(asShown(task, nowMs), scene, nowMs).map(({ name, action, schema }) => {
    const { description, risk, freeText } = action;
    return {
      name,
      description,
      risk,
      schema,
      free_text: freeText,
      ordered: orderedListsOf(action),
    };
  });
}

/** It reads no fresh facts and runs no library or plugin check. The committer does both. */
export async function previewOf(
  ports: PreviewPorts,
  task: TaskState,
  edit: { readonly action: string; readonly args: JsonObject },
): Promise<Preview> {
  const only = (message: string): Preview => ({ derived: null, faults: [{ paths: [], message }] });
  if (isDeeperThan(edit.args, MAX_DEPTH))
    return only(`The args are nested more than ${MAX_DEPTH} levels deep. Flatten them.`);
  const scene = await currentSceneOf(ports.catalog, task);
  if (scene === undefined) return only('The task has no scene, so nothing can be approved.');
  const nowMs = ports.clock.nowMs();
  return preview(asShown(task, nowMs), scene, edit, nowMs);
}
