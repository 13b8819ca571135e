import { dependent, described } from '@interlock/config';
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

const kinds = z.array(z.enum(KINDS));
const flag = z.boolean().transform((isOn) => (isOn ? { kinds: KINDS, values: [] } : NOTHING));
const listed = kinds.transform((some) => ({ kinds: some, values: [] }));

export function redaction(visible: Visible): z.ZodType<Redaction> {
  const full = described({
    kinds: [kinds.optional(), 'What is found by its form. By default, every kind.'],
    values: [z.array(expression(visible)).default([]), 'What has no form, such as names.'],
  }).transform(({ kinds = KINDS, values }) => ({ kinds, values }));
  return dependent<Redaction>(
    (value) => (typeof value === 'boolean' ? flag : Array.isArray(value) ? listed : full),
    () => [flag, listed, full],
  );
}
