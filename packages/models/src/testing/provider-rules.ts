// What each provider documents that it refuses in a schema, written apart from the dialects.

function* walk(schema, level = 0) {
  const here = level + (schema.type === 'object' || schema.type === 'array' ? 1 : 0);
  yield { schema, level: here };
  const inner = [...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), schema.items];
  for (const child of inner.filter(Boolean)) yield* walk(child, here);
}

const COMMON = [
  'type',
  'description',
  'enum',
  'anyOf',
  'items',
  'minItems',
  'properties',
  'required',
  'additionalProperties',
];
const keys = (schema) => Object.keys(schema.properties ?? {});
const optional = (schema) => keys(schema).filter((key) => !schema.required.includes(key));

function refusals(root, keywords, rules) {
  const nodes = [...walk(root)];
  const some = (test) => nodes.some(({ schema, level }) => test(schema, level));
  const sum = (count) => nodes.reduce((total, { schema }) => total + count(schema), 0);
  const broken = {
    'the root is not an object': root.type !== 'object',
    'an unsupported keyword': some((each) =>
      Object.keys(each).some((key) => !keywords.includes(key)),
    ),
    'a schema has no type': some((each) => !each.type && !each.anyOf?.length),
    'an open object': some((each) => each.type === 'object' && each.additionalProperties !== false),
    'an array has no items': some((each) => each.type === 'array' && !each.items),
    'an enum of objects': some((each) =>
      each.enum?.some((value) => value && typeof value === 'object'),
    ),
    ...rules(some, sum),
  };
  return Object.keys(broken).filter((rule) => broken[rule]);
}

export const REFUSALS = {
  strict: (root) =>
    refusals(root, [...COMMON, 'minimum', 'maximum', 'maxItems'], (some, sum) => ({
      'an optional property': some((each) => optional(each).length > 0),
      'over 10 levels': some((_, level) => level > 10),
      'over 5,000 properties': sum((each) => keys(each).length) > 5_000,
      'over 1,000 enum values': sum((each) => each.enum?.length ?? 0) > 1_000,
    })),
  compact: (root) =>
    refusals(root, COMMON, (some, sum) => ({
      'minItems over 1': some((each) => each.minItems > 1),
      'over 24 optional properties': sum((each) => optional(each).length) > 24,
      'over 16 unions': sum((each) => (each.anyOf || Array.isArray(each.type) ? 1 : 0)) > 16,
    })),
};
