import { dependent } from '@interlock/config';
import { READS } from '@interlock/connectors/settings';
import { z } from 'zod';
import type { Expression } from './expressions/expression.ts';
import {
  collection,
  condition,
  expression,
  keysOf,
  mentions,
  refusal,
  template,
  urlPath,
  type Fill,
  type Visible,
} from './fields.ts';
import { own } from './json.ts';
import { invocation } from './operation.ts';
import type { Use } from './plugins.ts';
import { connection, USE, usesOwnFunction, type Known } from './use.ts';

/** Something to look up, the description of the scene's own tables, or what a function gives. */
export type Fact = Lookup | { readonly kind: 'data' } | ({ readonly kind: 'use' } & Use);

interface Stored {
  readonly from: string;
  /** The scene's word that finding nothing is right even when there is nothing to look in. */
  readonly mayBeEmpty: boolean;
}

export type Lookup =
  | (Stored & { readonly kind: 'key'; readonly key: Expression })
  | (Stored & {
      readonly kind: 'where';
      readonly where: Readonly<Record<string, Expression>>;
      readonly one: boolean;
    })
  | {
      readonly kind: 'call';
      readonly call: string;
      readonly path: Expression;
      readonly select?: Expression | undefined;
    }
  | {
      readonly kind: 'read';
      readonly call: string;
      readonly read: string;
      readonly with: Fill;
      /** When it is false, the fact is null. */
      readonly when?: Expression<boolean> | undefined;
      readonly isFixed: boolean;
    }
  | {
      readonly kind: 'sql';
      readonly call: string;
      readonly sql: string;
      readonly params: readonly Expression[];
      readonly one: boolean;
    };

/** The collection of earlier tasks. */
export const HISTORY = 'tasks';

export const FACT_KEYS = [
  'from',
  'key',
  'where',
  'one',
  'may_be_empty',
  'call',
  'path',
  'select',
  'sql',
  'params',
  'read',
];

const field = z
  .string()
  .regex(/^[\p{L}\p{N}_ -]+(\.[\p{L}\p{N}_ -]+)*$/u, 'Name a field, such as email or address.zip.');

/** `key` takes no braces, so they are easily left out here, where the look-up would then find nothing. */
const sought = (visible: Visible): z.ZodType<Expression> =>
  dependent((value) =>
    typeof value === 'string' && /^(input|facts|args)\.[\w.]+$/.test(value)
      ? refusal(`"${value}" is literal text here.`, `Write "{{ ${value} }}".`)
      : template(visible),
  );

export function fact(visible: Visible, known: Known): z.ZodType<Fact> {
  const byFunction = z.strictObject(USE).transform((use): Fact => ({ kind: 'use', ...use }));
  return dependent((value) => (usesOwnFunction(value) ? byFunction : lookup(visible, known)));
}

export function lookup(visible: Visible, known: Known): z.ZodType<Lookup> {
  const byKey = z
    .strictObject({
      from: collection.refine((from) => from !== HISTORY, 'Find earlier tasks with where.'),
      key: expression(visible),
      may_be_empty: z.boolean().default(false),
    })
    .transform(({ may_be_empty: mayBeEmpty, ...rest }): Lookup => ({
      kind: 'key',
      mayBeEmpty,
      ...rest,
    }));

  const byFields = z
    .strictObject({
      from: collection,
      where: z.record(field, sought(visible)).default({}),
      one: z.boolean().default(false),
      may_be_empty: z.boolean().default(false),
    })
    .transform(({ may_be_empty: mayBeEmpty, ...rest }): Lookup => ({
      kind: 'where',
      mayBeEmpty,
      ...rest,
    }));

  const byCall = z
    .strictObject({
      call: connection(['http'], known),
      path: urlPath(visible),
      select: expression({ ...visible, response: 'any' }).optional(),
    })
    .transform((given): Lookup => ({ kind: 'call', ...given }));

  const bySql = z
    .strictObject({
      call: connection(['postgres'], known),
      sql: z
        .string()
        .refine(
          (sql) => !sql.includes('{{'),
          'Write $1, $2 and so on, and list the values under params.',
        ),
      params: z.array(sought(visible)).default([]),
      one: z.boolean().default(false),
    })
    .transform((given): Lookup => ({ kind: 'sql', ...given }));

  const byOperation = (value: unknown): z.ZodType<Lookup> => {
    const { name: read, ...rest } = invocation(READS, own(value, 'read'), visible, known);
    return z
      .strictObject({ ...rest, read, when: condition(visible).optional() })
      .transform((given): Lookup => ({
        kind: 'read',
        ...given,
        isFixed: READS[given.read]?.isFixed ?? false,
      }));
  };

  return dependent((value) => {
    if (keysOf(value).includes('read')) return byOperation(value);
    if (mentions(value, 'sql')) return bySql;
    if (mentions(value, 'call')) return byCall;
    return mentions(value, 'key') ? byKey : byFields;
  });
}
