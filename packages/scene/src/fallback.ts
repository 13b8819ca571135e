import { described, mistake, suggest } from '@interlock/config';
import { z } from 'zod';
import { argsOf, HANDOFF } from './action.ts';
import { keysOf, mapping } from './fields.ts';
import { own, type Json, type JsonObject } from './json.ts';
import { SchemaFlaw } from './schema/flaw.ts';

export interface Fallback {
  readonly action: string;
  readonly args: JsonObject;
}

/** Checked against the actions as written, so that a mistake in one of them hides none here. */
export function fallback(actions: Json | undefined): z.ZodType<Fallback> {
  return described({
    action: [z.string(), "One of the scene's actions, or `handoff`."],
    args: [mapping.default({}), 'Its arguments, as they stand.'],
  }).superRefine(({ action, args }, context) => {
    if (action === HANDOFF) return;
    const names = keysOf(actions);
    if (!names.includes(action)) {
      mistake(context, `The scene has no action "${action}".`, suggest(action, names), ['action']);
      return;
    }
    const schema = argsOf(own(actions, action), action);
    for (const { path, message } of schema instanceof SchemaFlaw ? [] : schema.mismatches(args)) {
      const cause = `The fallback's ${['args', ...path].join('.')} ${message}.`;
      mistake(context, cause, "Make it fit the action's schema.", ['args', ...path]);
    }
  });
}
