// A loader's zod schema as the JSON Schema of what users write. zod's own converter cannot follow
// `dependent`. Patterns of names and URLs are left to the loader, whose messages say how to fix them.
import { z } from 'zod';
import { INSERTED, operationsUnder, partsUnder } from './library.ts';

const metaOf = (schema) => z.globalRegistry.get(schema) ?? {};
const innerOf = ({ def }) => def.innerType ?? def.in;
const isEmpty = (value) => ['""', '[]', '{}'].includes(JSON.stringify(value));
const formsOf = (shape) => shape.anyOf?.flatMap(formsOf) ?? [shape];
const either = (forms) => (forms.length === 1 ? forms[0] : { anyOf: forms.flatMap(formsOf) });

const isOptional = (schema) =>
  ['optional', 'default', 'prefault'].includes(schema.def.type) ||
  (innerOf(schema) !== undefined && isOptional(innerOf(schema)));

/** The key that names a form comes first, then those that are required. */
const rankOf = (schema) => (schema._zod.values?.size === 1 ? -1 : Number(isOptional(schema)));

function boundsOf(schema) {
  const { type, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  const bounds = Object.entries(rest).filter(
    ([keyword, value]) =>
      /m(in|ax)imum$/i.test(keyword) && Math.abs(value) < Number.MAX_SAFE_INTEGER,
  );
  return { type, ...Object.fromEntries(bounds) };
}

function lengthsOf({ def }) {
  const checks = Object.assign({}, ...(def.checks ?? []).map((check) => check._zod.def));
  return { minItems: checks.minimum, maxItems: checks.maximum };
}

/** Each schema that is marked as a `definition` is written once, under that name. */
export function convert(root) {
  const definitions = {};

  function shapeOf(schema) {
    const { definition, description, default: fallback } = metaOf(schema);
    const notes = JSON.parse(JSON.stringify({ description, default: fallback }));
    if (definition === undefined) return { ...bodyOf(schema), ...notes };
    // A mapping's description is its own. A scalar's is that of the key that has it.
    const isOwn = schema.def.type === 'object';
    definitions[definition] ??= { ...(isOwn && notes), ...bodyOf(schema) };
    return { $ref: `#/definitions/${definition}`, ...(!isOwn && notes) };
  }

  function bodyOf(schema) {
    const { def } = schema;
    const { forms, actionKeys, pattern } = metaOf(schema);
    if (actionKeys) return toolOf(either(forms().map(shapeOf)), actionKeys);
    if (forms) return either(forms().map(shapeOf));
    switch (def.type) {
      case 'optional':
      case 'pipe':
        return shapeOf(innerOf(schema));
      case 'default':
      case 'prefault':
        return {
          ...shapeOf(def.innerType),
          ...(!isEmpty(def.defaultValue) &&
            def.innerType.def.type !== 'literal' && { default: def.defaultValue }),
        };
      case 'nullable': {
        const shape = shapeOf(def.innerType);
        return { ...shape, type: [shape.type, 'null'] };
      }
      case 'union': {
        const shapes = def.options.map(shapeOf);
        const areBare = shapes.every((shape) => Object.keys(shape).join() === 'type');
        const types = [...new Set(shapes.map(({ type }) => type))];
        return areBare ? { type: types.length === 1 ? types[0] : types } : either(shapes);
      }
      case 'object':
        return mappingOf(schema);
      case 'record': {
        const [keys, values] = [def.keyType, def.valueType].map(shapeOf);
        return {
          type: 'object',
          additionalProperties: isEmpty(values) ? undefined : values,
          propertyNames: keys.enum && keys,
        };
      }
      case 'array':
        return { type: 'array', items: shapeOf(def.element), ...lengthsOf(schema) };
      case 'enum':
        return { enum: schema.options };
      case 'literal':
        return def.values.length === 1 ? { const: def.values[0] } : { enum: def.values };
      case 'number':
        return boundsOf(schema);
      case 'string':
      case 'boolean':
        return { type: def.type, ...(pattern && { pattern }) };
      // The only lazy schema is zod's own for any JSON.
      case 'lazy':
      case 'unknown':
        return {};
      default:
        throw new Error(`Teach test/surface/schemas/convert.ts about zod's ${def.type}.`);
    }
  }

  function mappingOf(schema) {
    const keys = Object.entries(schema.shape).sort(([, a], [, b]) => rankOf(a) - rankOf(b));
    const required = keys.filter(([, inner]) => !isOptional(inner)).map(([key]) => key);
    const mapping = {
      type: 'object',
      properties: {},
      required: required.length > 0 ? required : undefined,
      additionalProperties: false,
    };
    for (const [key, inner] of keys) {
      const { part, operations } = metaOf(inner);
      const library = part ? partsUnder(key, part) : operations && operationsUnder(key, operations);
      const description = metaOf(schema).keys?.[key][1];
      mapping.properties[key] = { description, ...(library?.names ?? shapeOf(inner)) };
      if (library?.allOf.length > 0) mapping.allOf = library.allOf;
      if (operations) definitions.inserted = INSERTED;
    }
    return mapping;
  }

  /** A tool has some of an action's keys, beside those that say what it reads. */
  function toolOf({ anyOf }, actionKeys) {
    const offered = Object.fromEntries(
      actionKeys.map((key) => [key, definitions.action.properties[key]]),
    );
    return either(
      anyOf.map((form) => ({ ...form, properties: { ...form.properties, ...offered } })),
    );
  }

  return JSON.parse(JSON.stringify({ ...shapeOf(root), definitions }));
}
