import { mistake, suggest, type Key } from '@interlock/config';
import { z } from 'zod';
import { mapping } from './fields.ts';
import { own } from './json.ts';
import type { PartKind, Plugins, Use } from './plugins.ts';

/** What the project holds. A stored scene was checked against it when it was deployed. */
export interface Known {
  readonly models?: readonly string[] | undefined;
  /** Each connection's type. */
  readonly connections?: Readonly<Record<string, string>> | undefined;
  readonly plugins?: Pick<Plugins, 'mistakesIn' | 'describeTool'> | undefined;
  readonly kindOf?: (path: string) => 'file' | 'folder' | undefined;
}

export const WITH = 'Its options. Beside `read` or `do`, their texts take `{{ expression }}`.';

/** The keys that name a part of the library or a plugin. The editor offers the library's. */
export const useKeys = (
  part: PartKind,
  words: string,
): { use: Key<z.ZodString>; with: Key<z.ZodType<Use['with']>> } => ({
  use: [z.string().register(z.globalRegistry, { part }), words],
  with: [mapping.default({}), WITH],
});

/** For a scene's own function. Only `defineScene` writes it, so no reference shows it. */
export const OWN_FUNCTION = { use: z.string(), with: mapping.default({}) };

/** `defineScene` names a scene's functions with a "/", which no plugin's name has. */
export function usesOwnFunction(entry: unknown): boolean {
  const use = own(entry, 'use');
  return typeof use === 'string' && use.includes('/');
}

export function checkUse(kind: PartKind, use: Use, known: Known, context: z.RefinementCtx): void {
  for (const { path, message, fix } of known.plugins?.mistakesIn(kind, use) ?? [])
    mistake(context, message, fix, path);
}

export function oneOf(kind: string, names: readonly string[] | undefined): z.ZodType<string> {
  return z
    .string({ error: `Name a ${kind} from interlock.yaml.` })
    .superRefine((given, context) => {
      if (names === undefined || names.includes(given)) return;
      const fix = names.length === 0 ? `Add it under "${kind}s" there.` : suggest(given, names);
      mistake(context, `interlock.yaml has no ${kind} named "${given}".`, fix);
    });
}

export const CALL = 'A [connection](connections.md) from `interlock.yaml`.';

export function connection(types: readonly string[], { connections }: Known): z.ZodType<string> {
  return oneOf('connection', connections && Object.keys(connections)).superRefine(
    (given, context) => {
      const actual = connections?.[given];
      if (actual !== undefined && !types.includes(actual))
        mistake(
          context,
          `"${given}" is of the type ${actual}.`,
          `Name a connection of the type ${types.join(' or ')}.`,
        );
    },
  );
}
