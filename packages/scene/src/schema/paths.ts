import { numberIn } from '../expressions/numbers.ts';
import { isObject, own, type Json, type JsonObject } from '../json.ts';
import { targetOf, type Schema } from './normalise.ts';

const EACH = '[]';
const BRANCHES = ['allOf', 'anyOf', 'oneOf'];
const MAX_HOPS = 16;

/** `comments[].body` as `comments`, `[]`, `body`. */
export function stepsOf(path: string): string[] {
  return path.match(/\[\]|[^.[\]]+/g) ?? [];
}

export function valuesAt(value: Json | undefined, steps: readonly string[]): Json[] {
  return placesAt(value, steps).map((place) => place.value);
}

/** As `valuesAt`, with the keys and indices that lead to each value. */
export function placesAt(
  value: Json | undefined,
  [step, ...rest]: readonly string[],
  path: readonly string[] = [],
): { path: readonly string[]; value: Json }[] {
  if (value === undefined) return [];
  if (step === undefined) return [{ path, value }];
  if (step !== EACH) return placesAt(own(value, step), rest, [...path, step]);
  if (!Array.isArray(value)) return [];
  return value.flatMap((item, at) => placesAt(item, rest, [...path, String(at)]));
}

export function isList(node: JsonObject): boolean {
  return [node.type].flat().includes('array') || 'items' in node || 'prefixItems' in node;
}

type Change = (node: JsonObject) => JsonObject;

/** A copy of the schema with every node at the path changed. A shared definition is left alone. */
function changeAt({ root, defs }: Schema, steps: readonly string[], change: Change): Schema {
  function walk(node: Json, path: readonly string[], hops: number): Json {
    if (!isObject(node) || hops > MAX_HOPS) return node;
    const target = targetOf(node, defs);
    if (isObject(target)) {
      const siblings = Object.fromEntries(Object.entries(node).filter(([key]) => key !== '$ref'));
      const clashes = (key: string): boolean =>
        key in target && key !== 'description' && target[key] !== siblings[key];
      const inlined = Object.keys(siblings).some(clashes)
        ? { ...siblings, allOf: [target, siblings.allOf ?? []].flat() }
        : { ...target, ...siblings };
      return walk(inlined, path, hops + 1);
    }

    const [step, ...rest] = path;
    const copy = { ...node };
    const branching = BRANCHES.filter((key) => Array.isArray(node[key]));
    // A stated type holds for all of its branches, which may not repeat it.
    if (step === undefined && (branching.length === 0 || 'type' in node)) return change(node);
    for (const key of branching) {
      copy[key] = [node[key] ?? []].flat().map((branch) => walk(branch, path, hops + 1));
    }
    if (step === EACH) {
      if ([node.type].flat().includes('array') || 'items' in node) {
        copy.items = walk(node.items ?? {}, rest, 0);
      }
    } else if (step !== undefined && isObject(node.properties)) {
      const child = own(node.properties, step);
      if (child !== undefined)
        copy.properties = { ...node.properties, [step]: walk(child, rest, 0) };
    }
    return copy;
  }
  const changed = walk(root, steps, 0);
  return { root: isObject(changed) ? changed : root, defs };
}

export function nodesAt(schema: Schema, steps: readonly string[]): JsonObject[] {
  const found: JsonObject[] = [];
  changeAt(schema, steps, (node) => {
    found.push(node);
    return node;
  });
  return found;
}

/** Every path that a scene could name, a few levels deep. */
export function pathsIn(schema: Schema, under = '', levels = 4): string[] {
  if (levels === 0) return [];
  const paths = nodesAt(schema, stepsOf(under)).flatMap(({ type, properties }) => [
    ...Object.keys(properties ?? {}).map((key) => (under === '' ? key : `${under}.${key}`)),
    ...([type].flat().includes('array') ? [under + EACH] : []),
  ]);
  return [...new Set(paths)].flatMap((path) => [path, ...pathsIn(schema, path, levels - 1)]);
}

/** Those of the values that a node can take, in its own type: an id may be 7 here and "7" there. */
export function fitting(node: JsonObject, values: readonly Json[]): Json[] {
  const types = [node.type ?? []].flat();
  const converted = values.flatMap((value) => {
    if (types.length === 0 || types.includes(value === null ? 'null' : typeof value))
      return [value];
    const number = numberIn(value);
    if (number === undefined) return [];
    if (types.includes('number') || (types.includes('integer') && Number.isInteger(number)))
      return [number];
    return types.includes('string') ? [String(number)] : [];
  });
  const listed = node.const === undefined ? node.enum : [node.const];
  const all = types.includes('null') ? [...converted, null] : converted;
  return Array.isArray(listed) ? all.filter((each) => listed.includes(each)) : all;
}

export function narrow(schema: Schema, steps: readonly string[], values: readonly Json[]): Schema {
  return changeAt(schema, steps, (node) => {
    const allowed = [...new Set(fitting(node, values))];
    // An empty enum is not legal. The validator refuses what such a branch lets through.
    return allowed.length === 0 ? node : { ...node, enum: allowed };
  });
}
