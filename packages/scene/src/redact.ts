import { dependent } from '@interlock/config';
import { z } from 'zod';
import type { Expression } from './expressions/expression.ts';
import { expression, type Visible } from './fields.ts';

const KINDS = ['email', 'phone', 'card', 'iban', 'ssn', 'national_id', 'ip', 'secret'] as const;

export interface Redaction {
  /** Found by their form. */
  readonly kinds: readonly (typeof KINDS)[number][];
  /** Give what has no form, such as names. */
  readonly values: readonly Expression[];
}

const NOTHING: Redaction = { kinds: [], values: [] };
/** What no task needs a model to read, and nobody may pass on to another company. */
const BY_DEFAULT: Redaction = { kinds: ['card', 'ssn', 'national_id', 'secret'], values: [] };

/** What is kept from one model. `written` is the scene's `redact`, which holds for every model. */
export function redactionFor(written: Redaction | undefined, isLocal: boolean): Redaction {
  return written ?? (isLocal ? NOTHING : BY_DEFAULT);
}

export const hidesAny = ({ kinds, values }: Redaction): boolean => kinds.length + values.length > 0;

export function redaction(visible: Visible): z.ZodType<Redaction> {
  const kinds = z.array(z.enum(KINDS));
  return dependent<Redaction>((value) => {
    if (typeof value === 'boolean')
      return z.boolean().transform((isOn) => (isOn ? { kinds: KINDS, values: [] } : NOTHING));
    if (Array.isArray(value)) return kinds.transform((some) => ({ kinds: some, values: [] }));
    return z.strictObject({
      kinds: kinds.default([...KINDS]),
      values: z.array(expression(visible)).default([]),
    });
  });
}
