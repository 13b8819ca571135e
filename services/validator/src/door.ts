import { park, type Envelope } from '@interlock/bus';
import { due, fold, turnsOf, type Asked, type TaskState } from '@interlock/core';
import type { Ports } from '@interlock/runner';
import { topics, type Answer, type Prompted, type Proposal, type Topic } from '@interlock/wire';

/** One pool's way out of the model zone. It believes nothing that comes with no matching nonce. */
export interface Door {
  readonly topic: Topic<Proposal>;
  /** The nonce alone names the seat, and only to the pool that was given it. Zero is no seat. */
  readonly seatOf: (task: TaskState, proposal: Proposal) => number;
  /** The prompt with that nonce, in any round, if it was sent to this pool. */
  readonly askedFor: (task: TaskState, proposal: Proposal) => Asked | undefined;
  /** False for a repeat, a late answer and a forgery. */
  readonly isAwaited: (task: TaskState, proposal: Proposal) => boolean;
  /** If it tells of a prompt that the pool gave up on, parks that, as this pool's. */
  readonly parkGivenUp: (proposal: Proposal) => Promise<boolean>;
  readonly park: (envelope: Envelope, error: unknown, proposal?: Proposal) => Promise<void>;
}

const LONGEST_TEXT = 4_000;

/** With no pool, the door for recalled answers. */
export function doorFor({ bus, store }: Ports, pool?: string): Door {
  const { name, codec } = pool === undefined ? topics.recalls : topics.proposals(pool);
  const isOwn = (prompted: Prompted): boolean =>
    (prompted.recall ? undefined : prompted.pool) === pool;

  function seatOf({ seats }: TaskState, { nonce }: Proposal): number {
    const asked = [...seats].find(([, { turns }]) =>
      turns.some(({ prompted }) => prompted.nonce === nonce && isOwn(prompted)),
    );
    return asked?.[0] ?? 0;
  }

  function askedFor({ journal }: TaskState, { nonce }: Proposal): Asked | undefined {
    for (const { step, body } of journal) {
      if (body?.$case === 'prompted' && body.value.nonce === nonce && isOwn(body.value))
        return { step, prompted: body.value };
    }
    return undefined;
  }

  function isAwaited(task: TaskState, proposal: Proposal): boolean {
    const seat = seatOf(task, proposal);
    const last = turnsOf(task, seat).at(-1);
    return last?.prompted.nonce === proposal.nonce && due(task, seat) === 'inference';
  }

  async function holdsTask(proposal: Proposal): Promise<boolean> {
    const journal = await store.journals.read(proposal.taskId);
    try {
      return isAwaited(fold(proposal.taskId, journal), proposal);
    } catch {
      // There is no such task, or none that can be read.
      return false;
    }
  }

  async function parkGivenUp(proposal: Proposal): Promise<boolean> {
    if (pool === undefined || proposal.givenUp === undefined) return false;
    const { prompt: value, position, reason } = proposal.givenUp;
    const envelope = { key: proposal.taskId, value, position };
    await park(bus, topics.prompts(pool).name, envelope, reason, await holdsTask(proposal));
    return true;
  }

  return {
    parkGivenUp,
    topic: { name, codec: { ...codec, decode: (bytes) => bounded(codec.decode(bytes)) } },
    seatOf,
    askedFor,
    isAwaited,
    async park(envelope, error, proposal) {
      if (proposal === undefined) return park(bus, name, envelope, error, false);
      if (await parkGivenUp(proposal)) return;
      // The pool chose the envelope's key too, and no nonce vouches for that.
      const key = proposal.taskId;
      return park(bus, name, { ...envelope, key }, error, await holdsTask(proposal));
    },
  };
}

/** An id is read in one batch with other tasks', and a note travels on into the task's outcome. */
function bounded(proposal: Proposal): Proposal {
  if (proposal.taskId.length > LONGEST_TEXT) throw new RangeError('Its task id is too long.');
  return { ...proposal, answer: proposal.answer && withShortNotes(proposal.answer) };
}

function withShortNotes(answer: Answer): Answer {
  const clipped = (text: string): string => text.slice(0, LONGEST_TEXT).toWellFormed();
  return { ...answer, detail: clipped(answer.detail), model: clipped(answer.model) };
}
