import { dependent } from '@interlock/config';
import { z } from 'zod';
import type { Expression, Scope } from './expressions/expression.ts';
import { asText } from './expressions/template.ts';
import { condition, keysOf, refusal, template, type Visible } from './fields.ts';
import { own } from './json.ts';
import type { Use } from './plugins.ts';
import { checkUse, USE, usesOwnFunction, type Known } from './use.ts';

export type OnFail = 'retry' | 'review' | 'reject';

export interface Check {
  readonly that: Expression<boolean>;
  readonly else?: Expression | undefined;
  readonly onFail: OnFail;
}

export interface PluginCheck extends Use {
  readonly onFail: OnFail;
}

const renamed = <Rest>({
  on_fail: onFail,
  ...rest
}: Rest & { on_fail: OnFail }): Omit<Rest, 'on_fail'> & { onFail: OnFail } => ({ ...rest, onFail });

/** The first of `outcomes` is the default. */
function rule(visible: Visible, outcomes: readonly [OnFail, ...OnFail[]]): z.ZodType<Check> {
  return z
    .strictObject({
      that: condition(visible),
      else: template(visible).optional(),
      on_fail: z.enum(outcomes).default(outcomes[0]),
    })
    .transform(renamed);
}

/** A check that passes when `faultsOf` gives no words. */
export function checkOn(source: string, onFail: OnFail, faultsOf: (scope: Scope) => string): Check {
  return {
    that: { source, reads: [], evaluate: (scope) => faultsOf(scope) === '' },
    else: { source, reads: [], evaluate: faultsOf },
    onFail,
  };
}

export interface SceneChecks {
  readonly checks: Check[];
  /**
   * Those that are functions. They run when the facts are read, and one that fails leaves its faults
   * among the facts, under its name here. So the journal holds all that `checks` need.
   */
  readonly guards: Record<string, Use>;
}

export function sceneChecks(visible: Visible): z.ZodType<SceneChecks> {
  const outcomes = ['review', 'reject'] as const;
  const refused = refusal(
    'A library or plugin check needs a proposal.',
    "Move it under an action's checks.",
    ['use'],
  );
  const guard = z.strictObject({ ...USE, on_fail: z.enum(outcomes).default('review') });
  const entry = dependent<Check | PluginCheck>((value) => {
    if (usesOwnFunction(value)) return guard.transform(renamed);
    return keysOf(value).includes('use') ? refused : rule(visible, outcomes);
  });
  return z
    .array(entry)
    .default([])
    .transform((entries) => {
      const guards: Record<string, Use> = {};
      const checks = entries.map((each, at) => {
        if ('that' in each) return each;
        // No fact's name has a space.
        const name = `check ${at + 1}`;
        guards[name] = each;
        return checkOn(each.use, each.onFail, ({ facts }) => asText(own(facts, name) ?? ''));
      });
      return { checks, guards };
    });
}

export function actionChecks(visible: Visible, known: Known): z.ZodType<(Check | PluginCheck)[]> {
  const outcomes = ['retry', 'review', 'reject'] as const;
  const used = z
    .strictObject({ ...USE, on_fail: z.enum(outcomes).default('retry') })
    .superRefine((use, context) => checkUse('check', use, known, context))
    .transform(renamed);
  return z
    .array(
      dependent<Check | PluginCheck>((value) =>
        keysOf(value).includes('use') ? used : rule(visible, outcomes),
      ),
    )
    .default([]);
}
