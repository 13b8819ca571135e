import { asText, isObject, type Json, type JsonObject, type Schema } from '@interlock/scene';

export interface Sketch {
  /** The shape of a value, written as the value would be: `{"queue": "a" | "b", "note": string}`. */
  readonly form: string;
  /** All that the schema says beyond its shape, a line for each place. */
  readonly notes: string[];
}

/** Small models follow this far better than raw JSON Schema, and it takes fewer tokens. */
export function sketch({ root, defs }: Schema): Sketch {
  const notes: string[] = [];

  function formOf(node: Json | undefined, place: string, isOptional: boolean): string {
    if (!isObject(node)) return node === false ? 'nothing' : 'any';
    const { type, enum: values, properties, required, items, description, ...rest } = node;
    const unsaid: JsonObject = rest;
    if (unsaid.additionalProperties === false) delete unsaid.additionalProperties;
    if (required !== undefined && !isObject(properties)) unsaid.required = required;
    if (Array.isArray(type) && (isObject(properties) || items !== undefined)) unsaid.type = type;

    const words = [
      ...(isOptional ? ['Optional.'] : []),
      ...(description === undefined ? [] : [asText(description)]),
      ...(Object.keys(unsaid).length === 0 ? [] : [JSON.stringify(unsaid)]),
    ];
    if (words.length > 0) notes.push(`- ${place}: ${words.join(' ')}`);

    if (Array.isArray(values)) return values.map((value) => JSON.stringify(value)).join(' | ');
    if (items !== undefined) return `[${formOf(items, `${place}[]`, false)}, ...]`;
    if (!isObject(properties)) return [type ?? 'any'].flat().map(asText).join(' | ');
    const members = Object.entries(properties).map(([name, child]) => {
      const isRequired = Array.isArray(required) && required.includes(name);
      return `${JSON.stringify(name)}: ${formOf(child, `${place}.${name}`, !isRequired)}`;
    });
    return `{${members.join(', ')}}`;
  }

  const form = formOf(root, 'args', false);
  if (Object.keys(defs).length > 0) notes.push(`- $defs: ${JSON.stringify(defs)}`);
  return { form, notes };
}
