import { codeSceneOf } from '@interlock/project/code-scene';
import { parsedBy } from '@interlock/project/zod-schema';
import { canonicalJson } from '@interlock/scene';
import type { DefinedScene, Task } from '@interlock/sdk';
import { ApiError } from '@interlock/tasks/calls/api-error';
import { taskJson } from '@interlock/tasks/views/task-json';
import { Status, type Task as Stored } from '@interlock/wire';
import { afterEffects } from '../delivered.ts';
import type { Running } from './start.ts';

/** `submit` stores the task. Only this process has the scene's zod schemas, so they are applied here. */
export async function decide(
  running: Running,
  scene: DefinedScene | undefined,
  input: unknown,
  submit: () => Promise<Stored>,
  done: AbortSignal,
): Promise<Task> {
  const { faults } = parsedBy(scene?.input, 'input', input);
  if (faults.length > 0)
    throw new ApiError(
      'BAD_TASK',
      `It does not fit the scene "${scene?.name ?? ''}": ${faults.join(' ')}`,
    );

  const stored = await submit();
  const stopped =
    stored.status === Status.RUNNING && (await running.outcomes.wait(stored.id, done));
  const task = taskJson(await settled(running, stopped || stored, done));
  if (scene === undefined || task.status !== 'committed') return task;
  const actions: Partial<Record<string, { args?: unknown }>> = scene.actions;
  // A task that was stored under an earlier version may no longer fit.
  const { value = task.args } = parsedBy(actions[task.action ?? '']?.args, 'args', task.args);
  return { ...task, args: value as Task['args'] };
}

/** Waits for a task's effects, but not while one waits to be tried again. */
export const settled = (running: Running, task: Stored, done: AbortSignal): Promise<Stored> =>
  afterEffects(running, task, (isPostponed) => isPostponed || done.aborted);

/** Gives the program's own scene that a caller means. One that only shares its name has other rules than would decide. */
export function sceneFinder(
  given: readonly DefinedScene[] = [],
): (asked: string | DefinedScene) => DefinedScene | undefined {
  const known = new WeakSet(given);
  const textOf = (scene: DefinedScene): string =>
    canonicalJson({ ...codeSceneOf(scene, ''), parts: [] });
  return (asked) => {
    const name = typeof asked === 'string' ? asked : asked.name;
    const scene = given.find((each) => each.name === name);
    if (typeof asked === 'string' || known.has(asked)) return scene;
    if (scene === undefined || textOf(scene) !== textOf(asked)) {
      const message = `This is not the scene "${name}" that createInterlock was given. Put it in scenes.`;
      throw new ApiError('UNKNOWN_SCENE', message);
    }
    known.add(asked);
    return scene;
  };
}
