import { dependent, described, type Key } from '@interlock/config';
import { z } from 'zod';
import type { Expression, Scope } from './expressions/expression.ts';
import { asText } from './expressions/template.ts';
import { condition, keysOf, refusal, template, type Visible } from './fields.ts';
import { own } from './json.ts';
import type { Use } from './plugins.ts';
import { checkUse, OWN_FUNCTION, useKeys, usesOwnFunction, type Known } from './use.ts';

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

const beforeModel = z.enum(['review', 'reject']).default('review');
const onProposal: Key<z.ZodType<OnFail>> = [
  z.enum(['retry', 'review', 'reject']).default('retry'),
  'Sends the answer back to the model, hands the task to a person, or rejects it.',
];

function rule(visible: Visible, onFail: typeof onProposal): z.ZodType<Check> {
  return described({
    that: [condition(visible), 'Must be true.'],
    else: [template(visible).optional(), 'The reason that is given when it is false.'],
    on_fail: onFail,
  }).transform(renamed);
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
  const refused = refusal(
    'A library or plugin check needs a proposal.',
    "Move it under an action's checks.",
    ['use'],
  );
  const guard = z.strictObject({ ...OWN_FUNCTION, on_fail: beforeModel });
  const entry = dependent<Check | PluginCheck>((value) => {
    if (usesOwnFunction(value)) return guard.transform(renamed);
    return keysOf(value).includes('use')
      ? refused
      : rule(visible, [beforeModel, 'Hands the task to a person, or rejects it.']);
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
  const use = useKeys('check', "A [library check](checks.md), or a [plugin's](plugins.md).");
  const used = (): z.ZodType<PluginCheck> =>
    described({ ...use, on_fail: onProposal })
      .superRefine((given, context) => checkUse('check', given, known, context))
      .transform(renamed);
  const check = dependent<Check | PluginCheck>(
    (value) => (keysOf(value).includes('use') ? used() : rule(visible, onProposal)),
    () => [rule(visible, onProposal), used()],
  );
  return z.array(check.meta({ definition: 'check' })).default([]);
}
