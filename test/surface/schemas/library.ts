// The names after `use`, `read` and `do`, and what each takes under `with`, from their own zod schemas.
import { createAnalyst } from '@interlock/analyst';
import { LIBRARY_CHECKS } from '@interlock/checks';
import { reviewParts } from '@interlock/review';
import { KNOWLEDGE_SEARCH } from '@interlock/scene';
import { z } from 'zod';

const PARTS = [
  ...LIBRARY_CHECKS,
  ...reviewParts({}),
  ...createAnalyst({}).parts,
  { kind: 'tool', name: KNOWLEDGE_SEARCH },
];

function takenBy(options) {
  // A duration among the options is plain text to the editor.
  const override = ({ jsonSchema }) => {
    if (jsonSchema.definition)
      Object.assign(jsonSchema, { definition: undefined, pattern: undefined });
  };
  const schema = z.toJSONSchema(options, { io: 'input', target: 'draft-7', override });
  // The only definition is zod's own for any JSON.
  const isLeftOut = (key) => ['$schema', 'definitions', '$ref'].includes(key);
  return JSON.parse(JSON.stringify(schema, (key, value) => (isLeftOut(key) ? undefined : value)));
}

const whenNamed = (key, name, taken) => ({
  if: { properties: { [key]: { const: name } }, required: [key] },
  then: { properties: { with: taken } },
});

/** The library's names are offered, and any other may be a plugin's. */
export function partsUnder(key, kind) {
  const parts = PARTS.filter((part) => part.kind === kind);
  const text = { type: 'string' };
  return {
    names: parts.length > 0 ? { anyOf: [{ enum: parts.map(({ name }) => name) }, text] } : text,
    allOf: parts
      .filter(({ options }) => options !== undefined)
      .map(({ name, options }) => whenNamed(key, name, takenBy(options))),
  };
}

const inserted = { $ref: '#/definitions/inserted' };

/** Such a value is checked only once its insertions are made. */
export const INSERTED = {
  anyOf: [
    { type: 'string', pattern: '\\{\\{' },
    { type: 'array', contains: inserted },
    { type: 'object', not: { additionalProperties: { not: inserted } } },
  ],
};

export function operationsUnder(key, operations) {
  const allOf = Object.entries(operations).map(([name, { params }]) => {
    const { properties, required } = takenBy(params);
    const open = Object.entries(properties).map(([param, shape]) => [
      param,
      { anyOf: [shape, inserted] },
    ]);
    const taken = { properties: Object.fromEntries(open), required, additionalProperties: false };
    return whenNamed(key, name, { type: 'object', ...taken });
  });
  return { names: { enum: Object.keys(operations) }, allOf };
}
