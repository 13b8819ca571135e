import type { Scene } from '@interlock/scene';
import { Standing } from '@interlock/wire';
import { linkOf } from './ceiling.ts';
import { lastWordOf } from './due.ts';
import { hold } from './hold.ts';
import type { Reason } from './reasons.ts';
import { fallBack, settle } from './settle.ts';
import { present, type TaskState } from './state.ts';
import type { Draft } from './steps.ts';
import type { Poll } from './votes.ts';

/** The panel can no longer reach its quorum. */
export function split(task: TaskState, scene: Scene, { leaders: [seat, ...others] }: Poll): Draft {
  const { quorum, voters } = scene.panel;
  if (seat !== undefined) {
    const detail = `At most ${others.length + 1} of ${voters.length} seats agreed, and ${quorum} must.`;
    return hold(task, 'split', detail, lastWordOf(task, seat)?.move, { seat });
  }
  const finished = voters.filter((each) => lastWordOf(task, each) !== undefined);
  const speaker = speakerAmong(task, seatsFrom(task, scene.chain.length));
  // The fallback is a decision too, so a minority cannot force it.
  if (speaker === undefined && finished.length > voters.length / 2)
    return settle(task, scene, finished, false);
  const shown = speaker ?? present(finished[0], 'a verdict');
  const { standing, reason, faults, move } = present(lastWordOf(task, shown), 'a verdict');
  return standing === Standing.REVIEW
    ? hold(task, reason as Reason, faults.join(' '), move, { seat: shown })
    : hold(task, 'split', `Too many seats abstained for ${quorum} to agree.`, move, {
        seat: shown,
      });
}

/** Once a seat has answered, another's silence must not replace that answer with the fallback. */
export function outOfTime(task: TaskState, scene: Scene, leaders: readonly number[]): Draft {
  // A model that the chain has left behind comes last.
  const link = linkOf(task, scene);
  const passed = Array.from({ length: link - 1 }, (_, at) => link - 1 - at);
  const seat = leaders[0] ?? speakerAmong(task, [...seatsFrom(task, link), ...passed]);
  if (seat === undefined)
    return fallBack(task, scene, 'deadline', "No answer came before the scene's deadline.");
  const { move, faults, confidence } = present(lastWordOf(task, seat), 'a verdict');
  const detail = ["The models had not settled it by the scene's deadline.", ...faults].join(' ');
  return hold(task, 'deadline', detail, move, { seat, confidence });
}

const seatsFrom = ({ seats }: TaskState, first: number): number[] =>
  [...seats.keys()].filter((seat) => seat >= first);

/** The first of these seats, voter or not, that has finished with more than an abstention. */
function speakerAmong(task: TaskState, seats: readonly number[]): number | undefined {
  return seats.find(
    (seat) => (lastWordOf(task, seat)?.standing ?? Standing.ABSTAIN) !== Standing.ABSTAIN,
  );
}
