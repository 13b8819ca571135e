import type { Path } from '@interlock/config';
import { isObject, mapValues, own, type Json, type JsonObject } from '../json.ts';
import { modernise } from './drafts.ts';
import { FLATTEN, SchemaFlaw } from './flaw.ts';
import { isKeyword, lint } from './lint.ts';
import { partsOf, resolve } from './references.ts';

/** A 2020-12 schema whose every `$ref` is `#/$defs/NAME`, so that several can share one root. */
export interface Schema {
  readonly root: JsonObject;
  readonly defs: JsonObject;
}

/**
 * `whole` describes a value by itself, so it may be closed. `part` shares the job with its
 * siblings. `test` only asks about a value, so nothing in it is closed.
 */
type Role = 'whole' | 'part' | 'test';

const DEFS = '#/$defs/';
const NAMED = ['properties', 'patternProperties', 'dependentSchemas'];
const OF_CHILDREN = `properties patternProperties additionalProperties unevaluatedProperties
  items prefixItems unevaluatedItems`.split(/\s+/);
const TESTS = ['if', 'then', 'else', 'not', 'contains', 'propertyNames', 'dependentSchemas'];
const BRANCHES = ['allOf', 'anyOf', 'oneOf', '$ref'];
const IN_PLACE = [...BRANCHES, 'then', 'else', 'dependentSchemas'];
const CLOSERS = ['additionalProperties', 'unevaluatedProperties'];
const MAX_DEFS = 2_000;
/** Of references within references. Ajv compiles each inside the last, on the call stack. */
const MAX_CHAIN = 100;

/** Also applies the rule that an object which lists properties takes no others, unless it says so. */
export function normalise(
  author: JsonObject,
  prefix: string,
  isClosed = true,
): Schema & { origins: ReadonlyMap<string, Path> } {
  const defs: JsonObject = {};
  const names = new Map<string, string>();
  const origins = new Map<string, Path>();
  let chain = 0;
  const listsProperties = (node: JsonObject): boolean => 'properties' in node;

  function hoist(ref: Json, role: Role, at: Path, peers: readonly Json[]): string {
    const { target, path } = resolve(author, ref, at);
    const telling = partsOf(author, peers, at).filter((peer) => OF_CHILDREN.some((k) => k in peer));
    const key = JSON.stringify([role, path, role === 'test' ? [] : telling]);
    let name = names.get(key);
    if (name === undefined) {
      if (names.size === MAX_DEFS) {
        throw new SchemaFlaw(
          at,
          `The schema has over ${MAX_DEFS} references.`,
          'Split the action.',
        );
      }
      if (chain === MAX_CHAIN) {
        const message = `The schema has a chain of over ${MAX_CHAIN} references.`;
        throw new SchemaFlaw(at, message, FLATTEN);
      }
      name = `${prefix}_${names.size + 1}`;
      names.set(key, name);
      origins.set(name, path);
      chain += 1;
      defs[name] = walk(target, role, path, peers);
      chain -= 1;
    }
    return DEFS + name;
  }

  /** `peers` are the author's other schemas for the same value. What they list is allowed too. */
  function walk(given: Json, role: Role, path: Path, peers: readonly Json[]): Json {
    if (!isObject(given)) return given;
    const node = modernise(given);
    const parts = partsOf(author, [given], path);
    const branches = BRANCHES.filter((key) => key in node);
    const isShared = 'properties' in node || 'allOf' in node || branches.length > 1;

    function roleOf(key: string): Role | undefined {
      if (TESTS.includes(key)) return 'test';
      if (OF_CHILDREN.includes(key)) return role === 'test' ? 'test' : 'whole';
      if (!BRANCHES.includes(key)) return undefined;
      return isShared && role !== 'test' ? 'part' : role;
    }

    function peersOf(key: string, step?: string | number): Json[] {
      if (role === 'test') return [];
      const others =
        key === 'allOf' ? [node.allOf ?? []].flat().filter((_, at) => at !== step) : [];
      const rest = Object.fromEntries(Object.entries(node).filter(([each]) => each !== key));
      if (BRANCHES.includes(key)) return [...peers, rest, ...others];
      if (key !== 'properties' && key !== 'items') return [];
      return partsOf(author, [...peers, rest], path).flatMap(
        (peer) => (step === undefined ? peer[key] : own(peer[key], String(step))) ?? [],
      );
    }

    const kept = Object.entries(node).filter(([key, value]) => isKeyword(key, value, path));
    const result = mapValues(Object.fromEntries(kept), (value, key) => {
      const [inner, at] = [roleOf(key), [...path, key]];
      if (inner === undefined) return value;
      if (key === '$ref') return hoist(value, inner, at, peersOf(key));
      const child = (each: Json, step: string | number): Json =>
        walk(each, inner, [...at, step], peersOf(key, step));
      if (Array.isArray(value)) return value.map(child);
      if (NAMED.includes(key) && isObject(value)) return mapValues(value, child);
      return walk(value, inner, at, peersOf(key));
    });

    if (role === 'whole' && isShared && parts.some(listsProperties)) {
      close(result, parts, partsOf(author, peers, path));
    }
    lint(result, path);
    return result;
  }

  const root = walk(author, isClosed ? 'whole' : 'test', [], []);
  return { root: isObject(root) ? root : {}, defs, origins };
}

function close(node: JsonObject, parts: readonly JsonObject[], peers: readonly JsonObject[]): void {
  const opens = (peer: JsonObject): boolean =>
    'patternProperties' in peer || CLOSERS.some((key) => Boolean(peer[key]));
  if (CLOSERS.some((key) => key in node) || peers.some(opens)) return;

  const listedIn = (nodes: readonly JsonObject[]): string[] =>
    nodes.flatMap(({ properties }) => (isObject(properties) ? Object.keys(properties) : []));
  const listed = new Set(listedIn(parts));
  const more = listedIn(peers).filter((name) => !listed.has(name));
  const { properties = {} } = node;
  if (more.length > 0 && isObject(properties)) {
    node.properties = { ...properties, ...Object.fromEntries(more.map((name) => [name, true])) };
  }
  const isComposed = IN_PLACE.some((key) => key in node);
  node[isComposed ? 'unevaluatedProperties' : 'additionalProperties'] = false;
}

export function targetOf(node: JsonObject, defs: JsonObject): Json | undefined {
  return typeof node.$ref === 'string' ? own(defs, node.$ref.slice(DEFS.length)) : undefined;
}
