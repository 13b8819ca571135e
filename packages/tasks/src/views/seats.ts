import { stepsIn } from '@interlock/core';
import type { Entry } from '@interlock/wire';

export interface Seat {
  readonly seat: number;
  /** The model's name in interlock.yaml. */
  readonly pool: string | undefined;
}

/** Whose turn an entry is part of, if anyone's. */
export function seatOf({ step }: Pick<Entry, 'step'>, journal: readonly Entry[]): Seat | undefined {
  const [, round, seat] = /^(\d+)\/(\d+)\//.exec(step) ?? [];
  if (seat === undefined) return undefined;
  const firstPrompt = stepsIn(Number(round), Number(seat)).prompt(1);
  const body = journal.find((entry) => entry.step === firstPrompt)?.body;
  return { seat: Number(seat), pool: body?.$case === 'prompted' ? body.value.pool : undefined };
}

export const nameOf = ({ seat, pool }: Seat): string =>
  pool === undefined ? `Seat ${seat}` : `Seat ${seat} (${pool})`;
