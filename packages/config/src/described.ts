// The editor schemas and the reference pages are made from the loaders' own zod schemas, by
// test/surface/schemas. It reads what is noted here, and a schema's `definition`: the name
// under which it is written once and referred to.
import { z } from 'zod';

/** A key's schema, and what it means: Markdown, with links to the manual's pages. Left out, it is the schema's own description. */
export type Key<Schema extends z.ZodType = z.ZodType> = readonly [Schema, string?];

/** A mapping that takes these keys alone. Unlike zod's `describe`, it copies no schema. */
export function described<Keys extends Record<string, Key>>(
  keys: Keys,
): z.ZodObject<{ -readonly [Name in keyof Keys]: Keys[Name][0] }, z.core.$strict> {
  const shape = Object.fromEntries(Object.entries(keys).map(([name, [schema]]) => [name, schema]));
  const mapping = z.strictObject(shape as { [Name in keyof Keys]: Keys[Name][0] });
  z.globalRegistry.add(mapping, { keys });
  return mapping;
}
