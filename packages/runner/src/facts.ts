import { fatalError, messageOf } from '@interlock/base/errors';
import { fixtureOf, type TaskState } from '@interlock/core';
import {
  asText,
  canonicalJson,
  ExpressionError,
  HISTORY,
  own,
  parseObject,
  type Expression,
  type Json,
  type JsonObject,
  type Lookup,
  type PartContext,
  type Plugins,
  type Scene,
  type Scope,
} from '@interlock/scene';
import type { Read, Scalar } from '@interlock/store';
import { whyDoubtful, type Miss } from './collections.ts';
import type { Sources } from '@interlock/base/connections';
import type { Ports } from './ports.ts';

const MAX_RECORDS = 1_000;
const MAX_EARLIER_TASKS = 20;

/** A fact has no one true value. It never stands in as null, which could pass a check. */
class FactError extends fatalError('FactError', 'FACT_UNAVAILABLE') {}

export interface FactPorts extends Pick<Ports, 'store' | 'catalog'> {
  readonly sources: Sources;
  readonly plugins: Plugins;
}

export interface Reading {
  readonly task: TaskState;
  readonly scope: Scope;
  /** Gathers what the store gave, for a commit to be conditional on. */
  readonly reads: Read[];
}

/** Reads a scene's facts in order. Throws a `FactError` or an `ExpressionError`. */
export async function gatherFacts(
  ports: FactPorts,
  task: TaskState,
  scene: Scene,
  nowMs: number,
): Promise<{ factsJson: string; reads: Read[] }> {
  const reads: Read[] = [];
  const named = Object.entries(scene.facts);
  const guards = Object.entries(scene.guards);
  const input = named.length + guards.length === 0 ? {} : parseObject(task.submitted.inputJson);
  const before = task.routed?.version === scene.version ? task.gathered?.factsJson : undefined;
  let facts: JsonObject = {};
  for (const [name, fact] of named) {
    const reading = { task, scope: { input, facts, nowMs }, reads };
    const isKnown = before !== undefined && fact.kind === 'read' && fact.isFixed;
    // It stands only while those before it do, since its params may come from them.
    const kept = isKnown ? keptIn(parseObject(before), facts, name) : undefined;
    const fixed = kept ?? fixtureOf(task, 'facts', name);
    const fresh = async (): Promise<Json> => {
      if (fact.kind === 'data') return parseObject(scene.source.dataJson);
      if (fact.kind !== 'use') return readFact(ports, name, fact, reading);
      return ports.plugins.tool(fact, shownTo(task, reading.scope)).catch(failed(name));
    };
    facts = { ...facts, [name]: fixed === undefined ? await fresh() : fixed };
  }
  const found = { ...facts };
  for (const [name, guard] of guards) {
    const shown = shownTo(task, { input, facts, nowMs });
    const { faults } = await ports.plugins.check(guard, shown).catch(failed(name));
    if (faults.length === 0) continue;
    found[name] = faults.join(' ');
    // A later one may count on this one having passed.
    break;
  }
  return { factsJson: JSON.stringify(found), reads };
}

/** What a scene's function sees before there is any proposal. */
function shownTo({ id: taskId }: TaskState, { input, facts = {}, nowMs }: Scope): PartContext {
  const lists = { freeText: [], tools: [], failures: [], passages: [] };
  return { taskId, input, facts, nowMs, action: '', args: {}, derived: {}, ...lists };
}

const failed =
  (name: string) =>
  (cause: unknown): never => {
    const why = messageOf(cause).slice(0, 500);
    throw new FactError(`"${name}" is unavailable. ${why}`, { cause });
  };

function keptIn(before: JsonObject, fresh: JsonObject, name: string): Json | undefined {
  const isSame = (each: string): boolean =>
    canonicalJson(own(before, each)) === canonicalJson(own(fresh, each));
  return Object.keys(fresh).every(isSame) ? own(before, name) : undefined;
}

export async function readFact(
  { store, sources, catalog }: FactPorts,
  name: string,
  fact: Lookup,
  { task, scope, reads }: Reading,
): Promise<Json> {
  const refuse = (why: string, cause?: unknown): FactError =>
    new FactError(`"${name}" ${why}`, { cause });
  function some(found: Json[], one: boolean): Json {
    if (found.length > MAX_RECORDS)
      throw refuse(`has more than ${MAX_RECORDS} records. Narrow it.`);
    if (one && found.length > 1) throw refuse('wants one record, and several match.');
    return one ? (found[0] ?? null) : found;
  }
  async function believe(miss: Miss): Promise<void> {
    const why = await whyDoubtful(store.records, (await catalog.scenesFor(task)).scenes, miss);
    if (why !== undefined) throw refuse(why);
  }
  function unavailable(error: unknown): never {
    const isOutside =
      error instanceof ExpressionError ||
      (error instanceof Error && 'code' in error && error.code === 'SOURCE_UNAVAILABLE');
    throw isOutside
      ? refuse(`is unavailable, so the checks on it cannot run. ${error.message}`, error)
      : error;
  }

  switch (fact.kind) {
    case 'call': {
      const reply = sources.get(fact.call, asText(fact.path.evaluate(scope)));
      return reply
        .then((response) => (fact.select ? fact.select.evaluate({ ...scope, response }) : response))
        .catch(unavailable);
    }
    case 'read':
      if (fact.when?.evaluate(scope) === false) return null;
      return sources.read(fact.call, fact.read, fact.with(scope)).catch(unavailable);
    case 'sql': {
      const params = fact.params.map((param) => param.evaluate(scope));
      return some(await sources.query(fact.call, fact.sql, params).catch(unavailable), fact.one);
    }
    case 'key': {
      const given = fact.key.evaluate(scope);
      if (given === null) return null;
      const keys = [given].flat().map((each) => String(scalar(fact.key, each)));
      some(keys, false);
      const found = await store.records.get(fact.from, keys);
      const missed = keys.filter((_, at) => found[at] === undefined);
      if (!fact.mayBeEmpty && missed.length > 0)
        await believe({ collection: fact.from, keys: missed });
      reads.push(...keys.map((key, at) => ({ collection: fact.from, key, json: found[at] })));
      return some(
        found.map((json) => (json === undefined ? null : parseObject(json))),
        !Array.isArray(given),
      );
    }
    case 'where': {
      const where = evaluateWhere(fact.where, scope);
      if (where === undefined) return some([], fact.one);
      if (fact.from === HISTORY) {
        const at = new Date(task.submittedAtMs).toISOString();
        const stopped = (await store.records.find(HISTORY, where, 5 * MAX_EARLIER_TASKS)).map(
          parseObject,
        );
        const earlier = stopped.filter(
          (each) => each.id !== task.id && asText(each.at ?? '') <= at,
        );
        return some(earlier.slice(0, fact.one ? 1 : MAX_EARLIER_TASKS), fact.one);
      }
      const limit = fact.one ? 2 : MAX_RECORDS + 1;
      const found = await store.records.find(fact.from, where, limit);
      if (!fact.mayBeEmpty && found.length === 0) await believe({ collection: fact.from, where });
      reads.push({ collection: fact.from, where, limit, found });
      return some(found.map(parseObject), fact.one);
    }
  }
}

/** It was our own rate limit that stopped the read, so it is worth waiting for. */
export function isThrottled(error: unknown): boolean {
  const cause = error instanceof FactError ? error.cause : undefined;
  return cause instanceof Error && 'isThrottled' in cause && cause.isThrottled === true;
}

/** The reason and the words for an error of `gatherFacts`. Any other is thrown on. */
export function failureOf(error: unknown): ['fact_unavailable' | 'expression_error', string] {
  return error instanceof FactError
    ? ['fact_unavailable', error.message]
    : ['expression_error', ExpressionError.from(error).message];
}

/** Undefined when nothing can match: a ticket with no e-mail is not from a user who has none. */
function evaluateWhere(
  where: Readonly<Record<string, Expression>>,
  scope: Scope,
): Record<string, Scalar> | undefined {
  const values: [string, Scalar][] = [];
  for (const [field, expression] of Object.entries(where)) {
    const value = expression.evaluate(scope);
    if (value === null || value === '') return undefined;
    values.push([field, scalar(expression, value)]);
  }
  return Object.fromEntries(values);
}

function scalar({ source }: Expression, value: Json): Scalar {
  if (typeof value !== 'object') return value;
  throw new ExpressionError(source, 'a record is looked up by a text or a number');
}
