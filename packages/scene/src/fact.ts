import { dependent, described } from '@interlock/config';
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
  URL_PATH,
  urlPath,
  type Fill,
  type Visible,
} from './fields.ts';
import { own } from './json.ts';
import { invocation } from './operation.ts';
import type { Use } from './plugins.ts';
import { CALL, connection, OWN_FUNCTION, usesOwnFunction, type Known } from './use.ts';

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

const byFunction = z.strictObject(OWN_FUNCTION).transform((use): Fact => ({ kind: 'use', ...use }));

export function fact(visible: Visible, known: Known): z.ZodType<Fact> {
  return dependent((value) => (usesOwnFunction(value) ? byFunction : lookup(visible, known))).meta({
    definition: 'fact',
  });
}

type Form = z.ZodType<Lookup>;

const FROM = 'A collection in the store, or `tasks` for earlier tasks.';
const flag = z.boolean().default(false);
const one = [flag, 'Gives the one match or null, in place of a list.'] as const;
const may_be_empty = [
  flag,
  'Finds nothing, in place of failing, while nothing is loaded to look in.',
] as const;
const query = z
  .string()
  .refine(
    (sql) => !sql.includes('{{'),
    'Write $1, $2 and so on, and list the values under params.',
  );

export function lookup(visible: Visible, known: Known): Form {
  const byKey = (): Form =>
    described({
      from: [collection.refine((from) => from !== HISTORY, 'Find earlier tasks with where.'), FROM],
      key: [expression(visible), "A record's key, or a list of keys."],
      may_be_empty,
    }).transform(({ may_be_empty: mayBeEmpty, ...rest }): Lookup => ({
      kind: 'key',
      mayBeEmpty,
      ...rest,
    }));

  const byFields = (): Form =>
    described({
      from: [collection, FROM],
      where: [
        z.record(field, sought(visible)).default({}),
        'The values that fields must have, by dotted path.',
      ],
      one,
      may_be_empty,
    }).transform(({ may_be_empty: mayBeEmpty, ...rest }): Lookup => ({
      kind: 'where',
      mayBeEmpty,
      ...rest,
    }));

  const byCall = (): Form =>
    described({
      call: [connection(['http'], known), CALL],
      path: [urlPath(visible), URL_PATH],
      select: [
        expression({ ...visible, response: 'any' }).optional(),
        'Picks from `response`, the JSON of the reply.',
      ],
    }).transform((given): Lookup => ({ kind: 'call', ...given }));

  const bySql = (): Form =>
    described({
      call: [connection(['postgres'], known), CALL],
      sql: [query, 'One `SELECT`, with `$1`, `$2` and so on.'],
      params: [z.array(sought(visible)).default([]), 'The values of `$1`, `$2` and so on.'],
      one,
    }).transform((given): Lookup => ({ kind: 'sql', ...given }));

  const byOperation = (value: unknown): Form => {
    const { call, name, params } = invocation(READS, own(value, 'read'), visible, known);
    return described({
      call,
      read: [name, 'A read of [Zendesk](zendesk.md) or a [forge](forges.md#operations).'],
      with: params,
      when: [
        condition(visible).optional(),
        'If it is false, nothing is read and the fact is null.',
      ],
    }).transform((given): Lookup => ({
      kind: 'read',
      ...given,
      isFixed: READS[given.read]?.isFixed ?? false,
    }));
  };

  const choose = (value: unknown): Form => {
    if (keysOf(value).includes('read')) return byOperation(value);
    if (mentions(value, 'sql')) return bySql();
    if (mentions(value, 'call')) return byCall();
    return mentions(value, 'key') ? byKey() : byFields();
  };
  return dependent(choose, () => [byKey(), byFields(), byCall(), bySql(), byOperation({})]);
}
