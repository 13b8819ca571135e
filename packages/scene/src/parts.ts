import { described, mistake, PRECEDENT, suggest } from '@interlock/config';
import { z } from 'zod';
import { HANDOFF, type Action } from './action.ts';
import type { Expression } from './expressions/expression.ts';
import type { Fallback } from './fallback.ts';
import { expression, type Visible } from './fields.ts';
import type { Panel } from './panel.ts';
import type { Use } from './plugins.ts';
import { checkUse, useKeys, type Known } from './use.ts';

/** A task that is too large for one prompt: a seat for each part, and code that merges their answers. */
export interface Parts {
  readonly each: Expression;
  /** What a model may answer for a part. The scene's other actions are the merge's. */
  readonly actions: readonly string[];
  readonly merge: Use;
}

export const MAX_PARTS = 100;

export function parts(visible: Visible, names: readonly string[], known: Known): z.ZodType<Parts> {
  const action = z.string().superRefine((given, context) => {
    if (!names.includes(given))
      mistake(context, `The scene has no action "${given}".`, suggest(given, names));
  });
  const merge = described(useKeys('merge', 'A merge of the library or a plugin.')).superRefine(
    (use, context) => checkUse('merge', use, known, context),
  );
  return described({
    each: [expression(visible), `Gives the list of parts, ${MAX_PARTS} at most.`],
    actions: [z.array(action).min(1), 'What the model may answer for a part.'],
    merge: [merge, 'Makes the one proposal.'],
  });
}

interface WithParts {
  readonly parts?: Parts | undefined;
  readonly actions: ReadonlyMap<string, Action>;
}

/** Whether a model is ever offered this tool or action. */
export function isForModel({ parts, actions }: WithParts, name: string): boolean {
  if (parts === undefined || name === HANDOFF) return true;
  return parts.actions.includes(name) || actions.get(name)?.reads !== undefined;
}

interface Seated extends WithParts {
  readonly chain: readonly string[];
  readonly panel: Panel;
  readonly ceiling?: unknown;
  readonly fallback?: Fallback | undefined;
}

/** Parts take the seats that a chain or a panel would, and their answers are no decisions. */
export function checkParts(scene: Seated, context: z.RefinementCtx): void {
  if (scene.parts === undefined) return;
  const refuse = (key: string, fix: string): never =>
    mistake(context, `A scene with parts cannot have this ${key}.`, fix, [key]);
  if (scene.chain.length > 1 || scene.chain[0] === PRECEDENT)
    refuse('model', 'Name one language model.');
  if (scene.panel.voters.length > 0) refuse('panel', 'Remove it.');
  if (scene.ceiling !== undefined) refuse('error_ceiling', 'Remove it.');
  if (scene.parts.actions.includes(scene.fallback?.action ?? ''))
    refuse('fallback', "Name one of the merge's actions.");

  for (const name of scene.parts.actions) {
    const { risk, effects = [] } = scene.actions.get(name) ?? {};
    if (risk === 'low' && effects.length === 0) continue;
    mistake(
      context,
      `"${name}" answers for one part, and so decides nothing.`,
      "Make it low, and move its effects to an action of the merge's.",
      ['actions', name],
    );
  }
}
