import { described, durationMs } from '@interlock/config';
import { z } from 'zod';

export interface Panel {
  /** Each seat's model, from seat 1. The chain's come first. */
  readonly pools: readonly string[];
  /** The seats that vote. Of the chain's, only the last can be among them, if its model is on the panel. */
  readonly voters: readonly number[];
  readonly quorum: number;
  readonly asksAll: boolean;
  /** How long a seat is waited for before another is asked as well. */
  readonly patienceMs: number;
}

export const vote = described({
  quorum: [
    z.enum(['majority', 'unanimous']).default('majority'),
    'How much of the whole panel must agree.',
  ],
  ask: [
    z.enum(['needed', 'all']).default('needed'),
    'Asks only the seats that are needed, or all at once.',
  ],
  patience: [
    durationMs.optional(),
    'Before another seat is asked too. By default, a quarter of the deadline.',
  ],
}).prefault({});

export function panelOf(
  chain: readonly string[],
  members: readonly string[],
  rules: z.output<typeof vote>,
  deadlineMs: number,
): Panel {
  const at = members.findIndex((member) => member === chain.at(-1));
  const pools = [...chain, ...members.filter((_, index) => index !== at)];
  const majority = Math.floor(members.length / 2) + 1;
  return {
    pools,
    voters: pools.map((_, index) => index + 1).slice(chain.length - (at === -1 ? 0 : 1)),
    // Never zero, which an empty panel would meet.
    quorum: rules.quorum === 'unanimous' ? Math.max(1, members.length) : majority,
    asksAll: rules.ask === 'all' && pools.length > chain.length,
    patienceMs: rules.patience ?? Math.ceil(deadlineMs / 4),
  };
}
