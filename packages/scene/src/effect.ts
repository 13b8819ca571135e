import { dependent } from '@interlock/config';
import { WRITES } from '@interlock/connectors/settings';
import { z } from 'zod';
import type { Expression, Scope } from './expressions/expression.ts';
import { asText } from './expressions/template.ts';
import { HISTORY } from './fact.ts';
import {
  collection,
  condition,
  expression,
  keysOf,
  mentions,
  template,
  templated,
  urlPath,
  type Fill,
  type Visible,
} from './fields.ts';
import { isObject, own, type JsonObject } from './json.ts';
import { invocation } from './operation.ts';
import { checkUse, connection, USE, type Known } from './use.ts';

export interface EffectRule {
  readonly kind: 'update' | 'insert' | 'call' | 'submit' | 'use';
  readonly when?: Expression<boolean> | undefined;
  /** The collection that an update or an insert writes. */
  readonly writes?: string;
  /** Works out its collection, connection, scene or plugin, and the rest. Throws an `ExpressionError`. */
  plan(scope: Scope): { target: string; details: JsonObject };
}

export function effect(visible: Visible, known: Known): z.ZodType<EffectRule> {
  const when = condition(visible).optional();
  const written = collection.refine(
    (each) => each !== HISTORY,
    'Earlier tasks are only read. Name another collection.',
  );
  const fields = dependent<Fill>((value) =>
    isObject(value) || typeof value === 'string'
      ? templated(visible)
      : z.never({ error: 'Write a mapping of fields to values.' }),
  );

  const update = z
    .strictObject({ update: written, key: expression(visible), set: fields, when })
    .transform(({ update: target, key, set, when }): EffectRule => ({
      kind: 'update',
      writes: target,
      when,
      plan: (scope) => ({ target, details: { key: key.evaluate(scope), set: set(scope) } }),
    }));
  const insert = z
    .strictObject({ insert: written, key: expression(visible).optional(), set: fields, when })
    .transform(({ insert: target, key, set, when }): EffectRule => ({
      kind: 'insert',
      writes: target,
      when,
      plan: (scope) => ({
        target,
        details: { ...(key && { key: key.evaluate(scope) }), set: set(scope) },
      }),
    }));
  const submit = z
    .strictObject({ submit: template(visible), input: fields, when })
    .transform(({ submit: scene, input, when }): EffectRule => ({
      kind: 'submit',
      when,
      plan: (scope) => ({
        target: asText(scene.evaluate(scope)),
        details: { input: input(scope) },
      }),
    }));
  const call = z
    .strictObject({
      call: connection(['http'], known),
      method: z.enum(['POST', 'PUT', 'PATCH', 'DELETE']).default('POST'),
      path: urlPath(visible).optional(),
      body: templated(visible).optional(),
      when,
    })
    .transform(({ call: target, method, path, body, when }): EffectRule => ({
      kind: 'call',
      when,
      plan: (scope) => ({
        target,
        details: { method, path: path?.evaluate(scope) ?? '', ...(body && { body: body(scope) }) },
      }),
    }));
  const use = z
    .strictObject({ ...USE, when })
    .superRefine((given, context) => checkUse('effect', given, known, context))
    .transform((given): EffectRule => ({
      kind: 'use',
      when: given.when,
      plan: () => ({ target: given.use, details: given.with }),
    }));

  const perform = (value: unknown): z.ZodType<EffectRule> => {
    const { name, ...rest } = invocation(WRITES, own(value, 'do'), visible, known);
    return z.strictObject({ ...rest, do: name, when }).transform((given): EffectRule => ({
      kind: 'call',
      when: given.when,
      plan: (scope) => ({ target: given.call, details: { do: given.do, with: given.with(scope) } }),
    }));
  };

  return dependent((value) => {
    if (keysOf(value).includes('use')) return use;
    if (keysOf(value).includes('do')) return perform(value);
    if (mentions(value, 'call')) return call;
    if (mentions(value, 'insert')) return insert;
    return mentions(value, 'submit') ? submit : update;
  });
}
