import { z } from '@interlock/sdk';

export interface Converted {
  readonly json: Record<string, unknown>;
  /** False if zod asks more than JSON Schema can say, as with `refine`, so that zod must be asked too. */
  readonly isWhole: boolean;
  /** The top-level fields whose values zod may change, as with a default. An empty name is the whole value. */
  readonly changed: readonly string[];
  /** It takes values that its JSON Schema would not, as `coerce` does. */
  readonly isLenient: boolean;
}

interface Def {
  readonly type?: string;
  readonly check?: string;
  readonly coerce?: boolean;
  readonly pattern?: RegExp;
  readonly defaultValue?: unknown;
}

export const isZod = (schema: unknown): schema is z.core.$ZodType =>
  schema instanceof z.core.$ZodType;

const isLenient = ({ type, check, coerce = false }: Def): boolean =>
  coerce || type === 'pipe' || type === 'catch' || check === 'overwrite';

/** What a caller or a model must write, before zod's defaults and transforms. Throws for a type that JSON lacks. */
export function jsonSchemaOf(schema: z.core.$ZodType, unrepresentable: 'any' | 'throw'): Converted {
  const found = { isWhole: true, isLenient: false, changed: new Array<string>() };
  const json = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable,
    override({ zodSchema: { _zod: zod }, jsonSchema: node, path: [step, field] }) {
      const defs = [zod, ...(zod.def.checks ?? []).map((each) => each._zod)].map(
        ({ def }) => def as Def,
      );
      const [def = {}] = defs;
      // Each check and effect parses the value for itself, and all must get the same.
      if (JSON.stringify(def.defaultValue) !== JSON.stringify(def.defaultValue))
        throw new Error('A default must be the same each time. Make such a value in an effect');
      if (defs.some(isLenient)) found.isLenient = true;
      if (defs.some(isLenient) || 'defaultValue' in def)
        found.changed.push(step === 'properties' ? String(field) : '');
      const isSaid = ({ check }: Def): boolean => check !== 'custom' && check !== 'string_format';
      if (found.isLenient || Object.keys(node).length === 0 || !defs.every(isSaid))
        found.isWhole = false;
      // A pattern loses its flags, and a format's is too long to show to a model. zod checks both.
      if (node.format !== undefined || defs.some(({ pattern }) => pattern?.flags))
        delete node.pattern;
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
    },
  });
  return { ...found, json: { ...json, $schema: undefined } };
}

/** The value as zod gives it or, in words that a model or a caller can act on, why it does not fit. */
export function parsedBy(
  schema: unknown,
  name: 'input' | 'args',
  value: unknown,
): { value: unknown; faults: string[] } {
  if (!isZod(schema)) return { value, faults: [] };
  const { data, error } = z.safeParse(schema, value);
  const faults = (error?.issues ?? []).map(
    ({ path, message }) => `${[name, ...path].join('.')}: ${message.replace(/\.$/, '')}.`,
  );
  return { value: data, faults };
}
