import { faultsIn, isZod } from '@interlock/project/zod-schema';
import type { DefinedScene, Task } from '@interlock/sdk';
import { ApiError } from '@interlock/tasks/calls/api-error';
import { taskJson } from '@interlock/tasks/views/task-json';
import { Status, type Task as Stored } from '@interlock/wire';
import { afterEffects } from '../delivered.ts';
import type { Running } from './start.ts';

type Named = string | DefinedScene;

/** `submit` stores the task. Only this process has the scene's zod schemas, so they are applied here. */
export async function decide(
  running: Running,
  scene: Named,
  input: unknown,
  submit: (scene: string) => Promise<Stored>,
  done: AbortSignal,
): Promise<Task> {
  const { name, input: schema, actions } = typeof scene === 'string' ? bare(scene) : scene;
  const faults = isZod(schema) ? faultsIn(schema.safeParse(input).error, 'input') : [];
  if (faults.length > 0)
    throw new ApiError('BAD_TASK', `It does not fit the scene "${name}": ${faults.join(' ')}`);

  const stored = await submit(name);
  const stopped =
    stored.status === Status.RUNNING && (await running.outcomes.wait(stored.id, done));
  const task = taskJson(
    await afterEffects(running, stopped || stored, (isPostponed) => isPostponed || done.aborted),
  );
  const { args } =
    (actions as Partial<Record<string, { args?: unknown }>>)[task.action ?? ''] ?? {};
  return task.status === 'committed' && isZod(args)
    ? { ...task, args: args.parse(task.args) as Task['args'] }
    : task;
}

const bare = (name: string): Exclude<Named, string> => ({ kind: 'scene', name, actions: {} });
