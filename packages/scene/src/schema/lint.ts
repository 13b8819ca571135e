import { editsBetween, suggest, type Path } from '@interlock/config';
import { isObject, own, type Json, type JsonObject } from '../json.ts';
import { SchemaFlaw } from './flaw.ts';

const TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object', 'null'];

const KEYWORDS = `$ref type enum const properties patternProperties additionalProperties required
  unevaluatedProperties propertyNames minProperties maxProperties dependentRequired dependentSchemas
  items prefixItems unevaluatedItems contains minContains maxContains minItems maxItems uniqueItems
  minLength maxLength pattern format minimum maximum exclusiveMinimum exclusiveMaximum multipleOf
  allOf anyOf oneOf not if then else title description default examples`.split(/\s+/);

const CONSTRAINTS = KEYWORDS.slice(0, KEYWORDS.indexOf('title'));
const SHORTENED: JsonObject = { min: 'minimum', max: 'maximum', ref: '$ref', regex: 'pattern' };
const UNSUPPORTED = ['$dynamicRef', '$recursiveRef'];
const ANNOTATION = /^(\$|x-|definitions$|contentSchema$|example$)/;

/** Whether a key means something. Others are annotations, unless they look like a slip of the pen. */
export function isKeyword(key: string, value: Json, path: Path): boolean {
  if (KEYWORDS.includes(key)) return true;
  const at = [...path, key];
  if (UNSUPPORTED.includes(key))
    throw new SchemaFlaw(at, `"${key}" is not supported.`, 'Use "$ref".');
  if (ANNOTATION.test(key)) return false;

  const unknown = `Unknown schema keyword "${key}".`;
  const meant = own(SHORTENED, key) ?? CONSTRAINTS.find((keyword) => isSlipFor(keyword, key));
  if (meant !== undefined)
    throw new SchemaFlaw(at, unknown, `Did you mean ${JSON.stringify(meant)}?`);
  const type = own(value, 'type') ?? value;
  if (typeof type !== 'string' || !TYPES.includes(type)) return false;
  const fix = `If it is a property, write properties: { ${key}: { type: ${type} } }.`;
  throw new SchemaFlaw(at, unknown, fix);
}

function isSlipFor(keyword: string, key: string): boolean {
  const squash = (word: string): string => word.toLowerCase().replace(/[_-]/g, '');
  const sorted = (word: string): string => word.split('').sort().join('');
  const [right, given] = [squash(keyword), squash(key)];
  return (
    sorted(right) === sorted(given) || editsBetween(right, given) <= Math.min(2, right.length / 4)
  );
}

export function nativePattern(pattern: string): RegExp {
  try {
    return new RegExp(pattern, 'u');
  } catch {
    // Escapes such as \- and \_ are common in schemas, and only legal without the flag.
    return new RegExp(pattern);
  }
}

function lintPattern(pattern: string, at: Path): void {
  try {
    nativePattern(pattern);
  } catch {
    const message = `The pattern ${JSON.stringify(pattern)} is not a regular expression.`;
    throw new SchemaFlaw(at, message, "Write it in JavaScript's syntax, without slashes or flags.");
  }
}

/** Refuses a node that is legal JSON Schema, or nearly, but that no answer could ever satisfy. */
export function lint(node: JsonObject, path: Path): void {
  const types = node.type === undefined ? [] : [node.type].flat();
  for (const type of types) {
    if (typeof type === 'string' && TYPES.includes(type)) continue;
    const fix = typeof type === 'string' ? suggest(type, TYPES) : 'Write "null" in quotes.';
    throw new SchemaFlaw(
      [...path, 'type'],
      `${JSON.stringify(type)} is not a JSON Schema type.`,
      fix,
    );
  }

  if (typeof node.pattern === 'string') lintPattern(node.pattern, [...path, 'pattern']);
  for (const pattern of isObject(node.patternProperties)
    ? Object.keys(node.patternProperties)
    : []) {
    lintPattern(pattern, [...path, 'patternProperties', pattern]);
  }
  if (Array.isArray(node.enum) && node.enum.length === 0) {
    throw new SchemaFlaw([...path, 'enum'], 'The enum is empty.', 'List the allowed values.');
  }

  const fits = (value: Json): boolean => types.some((type) => typesOf(value).includes(type));
  if (Array.isArray(node.enum) && types.length > 0 && !node.enum.some(fits)) {
    const fix = types.includes('array') ? 'Move the enum under "items".' : 'Change one of the two.';
    const message = `No value of the enum has the type ${JSON.stringify(node.type)}.`;
    throw new SchemaFlaw([...path, 'enum'], message, fix);
  }

  const { properties, required, additionalProperties, patternProperties } = node;
  const isClosed = additionalProperties === false && patternProperties === undefined;
  if (!isClosed || !isObject(properties) || !Array.isArray(required)) return;
  for (const name of required) {
    if (typeof name !== 'string' || own(properties, name) !== undefined) continue;
    const message = `"${name}" is required, but is not among the properties.`;
    throw new SchemaFlaw([...path, 'required'], message, suggest(name, Object.keys(properties)));
  }
}

function typesOf(value: Json): Json[] {
  if (value === null) return ['null'];
  if (Array.isArray(value)) return ['array'];
  return Number.isInteger(value) ? ['integer', 'number'] : [typeof value];
}
