import type { Settings } from '@interlock/connectors/settings';
import type { Ports } from '@interlock/runner';
import type { EventRule } from '@interlock/scene';
import { Cron } from 'croner';
import { submit } from '@interlock/tasks/intake';
import { submissionOf } from './event.ts';

/** A restart of every gateway that takes less than this skips no tick. */
const CATCH_UP_MS = 300_000;

/**
 * Gives a function, to call often, that submits each tick that has come. A tick's id and input
 * depend on its time alone, so every replica submits the same task, and it is stored once.
 */
export async function createSchedule(
  ports: Ports,
  name: string,
  { cron, timezone }: Settings<'schedule'>,
  rules: readonly EventRule[],
): Promise<() => Promise<void>> {
  const times = new Cron(cron, { timezone });
  const startMs = ports.clock.nowMs();
  // A schedule that is new has missed nothing.
  const sinceMs = Number(
    await ports.store.settle(`schedule ${name} ${cron} ${timezone}`, String(startMs)),
  );
  let next = times.nextRun(new Date(Math.max(sinceMs, startMs - CATCH_UP_MS)));

  return async () => {
    while (next !== null && next.getTime() <= ports.clock.nowMs()) {
      const value = { time: next.toISOString() };
      const submission = submissionOf(
        name,
        rules,
        { value, key: value.time, input: value },
        next.getTime(),
      );
      const isKnown =
        submission === undefined || (await ports.store.journals.read(submission.id)).length > 0;
      if (!isKnown) await submit(ports, submission);
      next = times.nextRun(next);
    }
  };
}
