import { z } from '@interlock/sdk';

export interface Converted {
  readonly json: Record<string, unknown>;
  /** False if zod asks more than JSON Schema can say, as with `refine`, so that zod must be asked too. */
  readonly isWhole: boolean;
}

const BEYOND_TYPES = ['pipe', 'catch', 'custom'];
const BEYOND_CHECKS = ['custom', 'overwrite', 'string_format'];

export const isZod = (schema: unknown): schema is z.ZodType => schema instanceof z.ZodType;

/** What a caller or a model must write, before zod's defaults and transforms. Throws for a type that JSON lacks. */
export function jsonSchemaOf(schema: z.ZodType): Converted {
  let isWhole = true;
  const json = z.toJSONSchema(schema, {
    io: 'input',
    override({ zodSchema: { _zod: zod }, jsonSchema: node }) {
      const checks = [zod, ...(zod.def.checks ?? []).map((check) => check._zod)].map(
        ({ def }) => def as { check?: string; pattern?: RegExp },
      );
      if (
        BEYOND_TYPES.includes(zod.def.type) ||
        checks.some(({ check = '' }) => BEYOND_CHECKS.includes(check))
      )
        isWhole = false;
      // A pattern loses its flags, and a format's is too long to show to a model. zod checks both.
      if (node.format !== undefined || checks.some(({ pattern }) => pattern?.flags))
        delete node.pattern;
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
    },
  });
  return { json: { ...json, $schema: undefined }, isWhole };
}

/** In words that a model or a caller can act on. `name` is `args` or `input`. */
export function faultsIn(error: z.ZodError | undefined, name: string): string[] {
  return (error?.issues ?? []).map(
    ({ path, message }) => `${[name, ...path].join('.')}: ${message.replace(/\.$/, '')}.`,
  );
}
