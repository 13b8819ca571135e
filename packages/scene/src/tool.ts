import { dependent, described, within } from '@interlock/config';
import { z } from 'zod';
import { action, type Action } from './action.ts';
import { FACT_KEYS, lookup, type Lookup } from './fact.ts';
import { keysOf, type Visible } from './fields.ts';
import { isObject, own, type Json, type JsonObject } from './json.ts';
import type { Use } from './plugins.ts';
import { checkUse, useKeys, type Known } from './use.ts';

export const KNOWLEDGE_SEARCH = 'knowledge-search';

const SEARCH = {
  description: "Search this scene's knowledge.",
  args: { properties: { query: { type: 'string', maxLength: 1_000 } }, required: ['query'] },
};
const USE = useKeys('tool', 'A tool of the library or a plugin.');
const ACTION_KEYS = ['description', 'args', 'choices', 'checks'];

/** A tool is an action that only reads: by any form of a fact, or by a plugin. */
export function tool(name: string, visible: Visible, known: Known): z.ZodType<Action> {
  const use = described(USE).superRefine((given, context) => {
    if (given.use !== KNOWLEDGE_SEARCH) checkUse('tool', given, known, context);
  });
  const choose = (value: unknown): z.ZodType<Action> => {
    const given = isObject(value) ? value : {};
    const part = (isOwn: boolean): JsonObject =>
      Object.fromEntries(
        Object.entries(given).filter(([key]) => ACTION_KEYS.includes(key) === isOwn),
      );
    const reading: z.ZodType<Lookup | Use> = FACT_KEYS.some((key) => key in given)
      ? lookup({ ...visible, args: 'any' }, known)
      : use;

    // Both halves are read from the one mapping, so a mistake in either keeps its line.
    return z.unknown().transform((_, context) => ({
      ...within(context, action(name, visible, known), { ...part(true), risk: 'low' }),
      reads: within(context, reading, part(false)),
    }));
  };
  return dependent(choose, () => [lookup(visible, known), use]).meta({
    definition: 'tool',
    actionKeys: ACTION_KEYS,
  });
}

/** Writes each plugin tool's description and schema into the scene, so that its version covers them. */
export function withToolsDescribed(scene: unknown, { plugins }: Known): unknown {
  if (!isObject(scene) || !isObject(scene.tools)) return scene;
  const tools = keysOf(scene.tools).map((name): [string, Json] => {
    const given = own(scene.tools, name) ?? null;
    const use = own(given, 'use');
    if (typeof use !== 'string' || !isObject(given)) return [name, given];
    return [
      name,
      { ...(use === KNOWLEDGE_SEARCH ? SEARCH : plugins?.describeTool(use)), ...given },
    ];
  });
  return { ...scene, tools: Object.fromEntries(tools) };
}
