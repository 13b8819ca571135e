import type { Path } from '@interlock/config';
import { isObject, own, type Json, type JsonObject } from '../json.ts';
import { SchemaFlaw } from './flaw.ts';

const APPLIED = ['allOf', 'anyOf', 'oneOf', 'if', 'then', 'else'];
const APPLIED_BY_NAME = ['dependentSchemas', 'dependencies'];

export function resolve(author: JsonObject, ref: Json, at: Path): { target: Json; path: Path } {
  const isLocal = typeof ref === 'string' && /^#(\/|$)/.test(ref);
  const path = isLocal ? ref.split('/').slice(1).map(unescapeStep) : [];
  const target = path.reduce<Json | undefined>(
    (node, step) => (Array.isArray(node) ? node[Number(step)] : own(node, step)),
    author,
  );
  if (isLocal && target !== undefined) return { target, path };
  const message = `The reference ${JSON.stringify(ref)} leads nowhere in this schema.`;
  throw new SchemaFlaw(at, message, 'Point it at a part of these args, such as #/$defs/address.');
}

function unescapeStep(step: string): string {
  return decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~');
}

/** These schemas, and all that they apply to the same value. Refuses a loop, which no check would leave. */
export function partsOf(author: JsonObject, schemas: readonly Json[], at: Path): JsonObject[] {
  const [found, open] = [new Set<JsonObject>(), new Set<JsonObject>()];

  function visit(node: Json | undefined): void {
    if (!isObject(node)) return;
    if (open.has(node)) {
      const fix = 'A schema may refer to itself only from within "properties" or "items".';
      throw new SchemaFlaw(at, 'The references here lead round in a circle.', fix);
    }
    if (found.has(node)) return;
    found.add(node);
    open.add(node);
    if (node.$ref !== undefined) visit(resolve(author, node.$ref, [...at, '$ref']).target);
    for (const key of APPLIED) [node[key]].flat().forEach(visit);
    for (const key of APPLIED_BY_NAME) Object.values(node[key] ?? {}).forEach(visit);
    open.delete(node);
  }
  schemas.forEach(visit);
  return [...found];
}
