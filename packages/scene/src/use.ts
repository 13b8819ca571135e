import { mistake, suggest } from '@interlock/config';
import { z } from 'zod';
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

export const USE = { use: z.string(), with: z.record(z.string(), z.json()).default({}) };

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
