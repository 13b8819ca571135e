import type { Scene } from '@interlock/scene';
import { Standing } from '@interlock/wire';
import { gistOf } from './gist.ts';
import { lastWordOf } from './due.ts';
import { turnsOf, type TaskState } from './state.ts';

export interface Poll {
  /** The largest group that agrees, lowest seat first. */
  readonly leaders: readonly number[];
  /** Called, unfinished and still counted on. */
  readonly awaited: number;
  /** Called and unfinished, counted on or not. */
  readonly open: number;
  readonly uncalled: readonly number[];
}

/** Only a seat's final answer counts, so however often it answers it has one vote. */
export function poll(task: TaskState, scene: Scene, nowMs: number): Poll {
  const { voters } = scene.panel;
  const groups = new Map<string, number[]>();
  for (const seat of voters) {
    const vote = voteOf(task, scene, seat);
    if (vote !== undefined) groups.set(vote, [...(groups.get(vote) ?? []), seat]);
  }
  const open = [...task.seats].filter(
    ([seat]) => voters.includes(seat) && lastWordOf(task, seat) === undefined,
  );
  return {
    leaders: [...groups.values()].reduce(
      (best, group) => (group.length > best.length ? group : best),
      [],
    ),
    awaited: open.filter(([, { awaitedUntilMs }]) => nowMs < awaitedUntilMs).length,
    open: open.length,
    uncalled: voters.filter((seat) => !task.seats.has(seat)),
  };
}

/** Equal for two seats that agree. Undefined for an abstention, and for an answer from the cache. */
function voteOf(task: TaskState, scene: Scene, seat: number): string | undefined {
  const verdict = lastWordOf(task, seat);
  if (turnsOf(task, seat).at(-1)?.prompted.recall !== undefined) return undefined;
  if (verdict?.standing === Standing.REJECT) return 'reject';
  if (verdict?.standing !== Standing.VALID || verdict.move === undefined) return undefined;
  return gistOf(scene, verdict.move, task);
}
