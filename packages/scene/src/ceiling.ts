import { described, longDurationMs } from '@interlock/config';
import { z } from 'zod';

const SHARE = 'Write a share such as 0.05.';
const share = z.number({ error: SHARE }).gt(0, SHARE).lt(1, SHARE);

const ceiling = described({
  rate: [share, 'The share that may be wrong.'],
  of: [
    z.enum(['all', 'automatic']).default('all'),
    'Of all tasks, or of those that commit by themselves.',
  ],
});

export const errorCeiling = z
  .union([share, ceiling], { error: 'Write a share such as 0.05, or { rate: 0.05, of: all }.' })
  .transform((given): Ceiling => (typeof given === 'number' ? { rate: given, of: 'all' } : given));

export const spotChecks = z.number({ error: SHARE }).min(0, SHARE).max(1, SHARE).default(0);

export const drift = z.enum(['alert', 'suspend', 'off']).default('alert');

export const budget = described({
  tokens: [z.int().min(1).optional(), 'Input and output together.'],
  cost: [z.number().gt(0).optional(), "At each model's `price`."],
  per: [longDurationMs.prefault('1d'), 'The window.'],
})
  .refine(({ tokens, cost }) => (tokens ?? cost) !== undefined, 'Give it tokens, a cost or both.')
  .transform(({ per, ...limits }) => ({ ...limits, perMs: per }));

export type Ceiling = Readonly<z.output<typeof ceiling>>;
export type Budget = Readonly<z.output<typeof budget>>;
