import { outcomeOf, withScene } from '@interlock/core';
import { append, inTraceOf, publishDue, type Ports } from '@interlock/runner';
import { inSpan } from '@interlock/telemetry';
import type { Task } from '@interlock/wire';
import { deployedScene, assertName, errorFor, RulingError, taskIn } from './ruling-error.ts';
import { rulingsOf } from './views/rulings.ts';

export interface SceneChoice {
  readonly scene: string;
  readonly by: string;
  /** The task's `revision` as the reviewer saw it. */
  readonly revision?: string | undefined;
}

/**
 * Starts a task that waits with no scene in the one that a person chose, and gives it running.
 * Throws a `RulingError`. If the process dies before it has published, the sweep routes the task.
 */
export async function giveScene(ports: Ports, id: string, choice: SceneChoice): Promise<Task> {
  const { scene, by } = choice;
  assertName(by);
  const before = taskIn(id, await ports.store.journals.read(id));
  // The same choice on the same revision is a repeat, whose first answer was lost.
  const earlier = rulingsOf(before).find(({ revision }) => revision === choice.revision);
  if (earlier?.scene === scene && earlier.by === by) return outcomeOf(before);
  const atMs = ports.clock.nowMs();
  const draft = withScene(before, choice, atMs);
  if ('refusal' in draft) throw errorFor(draft);
  await deployedScene(ports, scene);

  const task = await append(ports, before, [{ ...draft, atMs }]);
  // Not the store's `won`, which may be false for one's own write after an outage.
  const { body } = task.journal.find(({ step }) => step === draft.step) ?? {};
  const given = body?.$case === 'reopened' ? body.value.given : undefined;
  if (given?.scene !== scene || given.by !== by)
    throw new RulingError('NOT_WAITING', 'Someone else ruled on the task first. Look again.');
  await inSpan(
    () => inTraceOf(task, { name: 'give task a scene' }),
    () => publishDue(ports, task),
  );
  return outcomeOf(task);
}
