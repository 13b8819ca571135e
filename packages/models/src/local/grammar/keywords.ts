import { isRecord } from '@interlock/base/values';
import { z } from 'zod';
import type { Bound } from './numbers.ts';

export const TYPES = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'] as const;
export type JsonType = (typeof TYPES)[number];

/** A schema that no grammar can serve. The message names the flaw. */
export class SchemaFlaw extends Error {
  override readonly name = 'SchemaFlaw';
  readonly code = 'SCHEMA_FLAWED';
}

/** Ignoring a malformed keyword only loosens the grammar. */
const lenient = <T>(shape: z.ZodType<T>): z.ZodType<T | undefined> =>
  shape.optional().catch(undefined);

const count = lenient(z.int().min(0));
const number = lenient(z.number());
const list = lenient(z.custom<unknown[]>(Array.isArray));
const schema = z.unknown().optional();
const named = lenient(z.custom<Record<string, unknown>>(isRecord)).transform(
  (record) => new Map(Object.entries(record ?? {})),
);
/** A flag in draft-04, a number since. */
const exclusive = lenient(z.union([z.number(), z.boolean()]));
const typeName = z.enum(TYPES, {
  error: ({ input }) => `${JSON.stringify(input)} is no JSON type`,
});

const keywords = z.object({
  type: z.preprocess((type) => [type].flat(), z.array(typeName)).optional(),
  nullable: lenient(z.boolean()),
  enum: list,
  const: z.unknown().optional(),
  $ref: lenient(z.string()),
  allOf: list,
  anyOf: list,
  oneOf: list,
  properties: named,
  patternProperties: named,
  additionalProperties: schema,
  unevaluatedProperties: schema,
  if: schema,
  then: schema,
  else: schema,
  dependentSchemas: named,
  dependencies: named,
  required: lenient(z.array(z.string())),
  items: schema,
  prefixItems: list,
  additionalItems: schema,
  minItems: count,
  maxItems: count,
  pattern: lenient(z.string()),
  format: lenient(z.string()),
  minLength: count,
  maxLength: count,
  minimum: number,
  maximum: number,
  exclusiveMinimum: exclusive,
  exclusiveMaximum: exclusive,
});

/** The keywords of one schema object that a grammar can use. */
export type Keywords = z.output<typeof keywords>;

export function readKeywords(given: object, path: string): Keywords {
  const parsed = keywords.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new SchemaFlaw(`${path}: ${parsed.error.issues.map(({ message }) => message).join('; ')}`);
}

export function bounds(limit: number | undefined, strict: number | boolean | undefined): Bound[] {
  return [
    ...(limit === undefined ? [] : [{ value: limit, exclusive: strict === true }]),
    ...(typeof strict === 'number' ? [{ value: strict, exclusive: true }] : []),
  ];
}

export function allowedTypes(all: readonly Keywords[]): JsonType[] {
  const allows = ({ type, nullable }: Keywords, wanted: JsonType): boolean =>
    type === undefined ||
    type.includes(wanted) ||
    (wanted === 'integer' && type.includes('number')) ||
    (wanted === 'null' && nullable === true);
  return TYPES.filter((type) => all.every((each) => allows(each, type)));
}

export function typeOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}
