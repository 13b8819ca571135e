import { dependent, mistake, suggest, within } from '@interlock/config';
import type { Operations } from '@interlock/connectors/settings';
import { z } from 'zod';
import { ExpressionError, type Scope } from './expressions/expression.ts';
import { keysOf, templated, urlPath, type Fill, type Visible } from './fields.ts';
import { isObject, own, type Json } from './json.ts';
import { connection, type Known } from './use.ts';

/** A connection's named read or write, as a scene gives it. */
export interface Invocation {
  readonly call: z.ZodType<string>;
  readonly name: z.ZodType<string>;
  /** Throws an `ExpressionError` for params that do not fit. */
  readonly with: z.ZodType<Fill>;
}

export function invocation(
  operations: Operations,
  name: Json | undefined,
  visible: Visible,
  known: Known,
): Invocation {
  const names = Object.keys(operations);
  const operation = typeof name === 'string' && names.includes(name) ? operations[name] : undefined;
  return {
    call: operation ? connection(operation.types, known) : z.string(),
    name: z.string().superRefine((given, context) => {
      if (!operation) mistake(context, `There is no operation "${given}".`, suggest(given, names));
    }),
    with: operation ? paramsOf(operation, visible) : templated(visible),
  };
}

const hasInsertion = (value: Json | undefined): boolean => JSON.stringify([value]).includes('{{');

/** A literal is checked at once, and a value with insertions once they are made. */
function paramsOf(
  { params, pathParam = '' }: Operations[string],
  visible: Visible,
): z.ZodType<Fill> {
  return dependent((value) => {
    const given = isObject(value) ? value : {};
    const open = keysOf(params.shape).filter((key) => hasInsertion(own(given, key)));
    const shape = { ...params.shape, ...Object.fromEntries(open.map((key) => [key, z.unknown()])) };
    return z.unknown().transform((_, context): Fill => {
      within(context, z.strictObject(shape), value);
      const fill = within(context, templated(visible), given);
      const path = open.includes(pathParam)
        ? urlPath(visible).safeParse(given[pathParam]).data
        : undefined;
      return (scope: Scope) => {
        const plain = fill(scope);
        const isEncoded = path !== undefined && isObject(plain) && scope.isUnguarded !== true;
        const filled = isEncoded ? { ...plain, [pathParam]: path.evaluate(scope) } : plain;
        const [issue] = params.safeParse(filled).error?.issues ?? [];
        if (issue === undefined) return filled;
        throw new ExpressionError(
          ['with', ...issue.path].join('.'),
          issue.message.replace(/\.$/, ''),
        );
      };
    });
  });
}
