import { dependent } from '@interlock/config';
import { z } from 'zod';
import type { Definition, Operation } from './definition.ts';
import * as registry from './registry.ts';

export { repoName } from './forge/settings.ts';

export type Connection = z.output<(typeof registry)[keyof typeof registry]['settings']>;
export type Connections = Readonly<Record<string, Connection>>;
export type Settings<Type> = Extract<Connection, { type: Type }>;

/** By name, each with the types of connection that offer it. */
export type Operations = Readonly<Record<string, Operation & { readonly types: string[] }>>;

export const DEFINITIONS: ReadonlyMap<unknown, Definition> = new Map(Object.entries(registry));

/** It takes nothing, and names the types that there are. */
const unknownType = z.looseObject({ type: z.enum(Object.keys(registry)) }).pipe(z.never());

function settingsFor(value: unknown): z.ZodType<Connection> {
  const { type } = z.object({ type: z.unknown() }).catch({ type: undefined }).parse(value);
  return Object.entries(registry).find(([name]) => name === type)?.[1].settings ?? unknownType;
}

export const connection = dependent(settingsFor, () =>
  Object.values(registry).map(({ settings }) => settings),
);

export const takesEvents = (given: { readonly type: string }): boolean =>
  DEFINITIONS.get(given.type)?.takesEvents?.(given) ?? false;

/** A stored scene is compiled without interlock.yaml, so a name alone must say what it takes. */
function operationsOf(kind: 'reads' | 'writes'): Operations {
  const all: Record<string, Operations[string]> = {};
  for (const [type, definition] of Object.entries<Definition>(registry)) {
    for (const [name, operation] of Object.entries(definition[kind] ?? {})) {
      const { params, types } = (all[name] ??= { ...operation, types: [] });
      if (params !== operation.params)
        throw new Error(`${type} and ${types.join(', ')} differ on "${name}". Rename one of them.`);
      types.push(type);
    }
  }
  return all;
}

export const typesWith = (kind: 'reads' | 'writes'): Connection['type'][] =>
  [...DEFINITIONS].flatMap(([type, each]) => (each[kind] ? (type as Connection['type']) : []));

export const READS = operationsOf('reads');
export const WRITES = operationsOf('writes');
