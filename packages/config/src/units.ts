import { z } from 'zod';

const MS_PER_UNIT: Readonly<Record<string, number>> = {
  ms: 1,
  s: 1_000,
  sec: 1_000,
  m: 60_000,
  min: 60_000,
  h: 3_600_000,
  hour: 3_600_000,
  d: 86_400_000,
  day: 86_400_000,
};
const UNIT = Object.keys(MS_PER_UNIT).join('|');
const DURATION = `^\\d+(\\.\\d+)? ?(${UNIT})$`;
const RATE = `^[1-9]\\d* ?/ ?(${UNIT})$`;

/** Node's timers overflow at 24.8 days. */
const MAX_DURATION_MS = 24 * 86_400_000;

function amountAndUnitMs(text: string, form: string): [number, number] {
  return [parseFloat(text), MS_PER_UNIT[text.match(form)?.at(-1) ?? ''] ?? NaN];
}

function upTo(maxMs: number, fix: string): z.ZodType<number, string> {
  return z
    .string({ error: fix })
    .meta({ definition: 'duration', pattern: DURATION })
    .transform((text) => {
      const [amount, unitMs] = amountAndUnitMs(text, DURATION);
      return Math.round(amount * unitMs);
    })
    .refine((ms) => ms > 0 && ms <= maxMs, fix);
}

/** `10m` as milliseconds. */
export const durationMs = upTo(
  MAX_DURATION_MS,
  'Write a number and a unit, such as 30s, 10m or 2h, up to 24d.',
);

/** For a span that is kept in the store, and that no timer waits out. */
export const longDurationMs = upTo(
  36_500 * 86_400_000,
  'Write a number and a unit, such as 12h or 90d.',
);

export interface Rate {
  readonly count: number;
  readonly perMs: number;
}

const RATE_FIX = 'Write a count per unit, such as 100/min or 5/s.';

export const rate = z
  .string({ error: RATE_FIX })
  .regex(new RegExp(RATE), RATE_FIX)
  .meta({ definition: 'rate', pattern: RATE })
  .transform((text): Rate => {
    const [count, perMs] = amountAndUnitMs(text, RATE);
    return { count, perMs };
  });
