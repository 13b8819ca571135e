import { systemClock } from '@interlock/bus';
import { fold, type TaskState } from '@interlock/core';
import { submit } from '@interlock/gateway';
import type { Case } from '@interlock/lab';
import { createCatalog, type Sources } from '@interlock/runner';
import {
  compileScene,
  parseObject,
  versionOf,
  type JsonObject,
  type Scene,
} from '@interlock/scene';
import { openSqliteStore, type Store } from '@interlock/store';
import { Status, type SceneSource } from '@interlock/wire';
import { startEngine } from '../engine/engine.ts';
import { withLateAnswers } from '../engine/late-answers.ts';
import type { Lifetime } from '../engine/lifetime.ts';
import { openOutside } from '../engine/outside.ts';
import { openStorage } from '../engine/stores.ts';
import type { Site } from '../project/site.ts';

/** The real pipeline in this process, with journals of its own and no effects. */
export interface Rehearsal {
  readonly scene: Scene;
  /** How many cases at once keep the models busy. */
  readonly places: number;
  /** Runs a case until it stops. An id that the rehearsal's file has already costs nothing. */
  decide(id: string, given: Pick<Case, 'input' | 'fixtureJson' | 'nowMs'>): Promise<TaskState>;
  /** How far a case has come, if it has begun. */
  read(id: string): Promise<TaskState | undefined>;
}

export interface RehearsalOptions {
  /** With a file, it resumes where an earlier process stopped. */
  readonly file?: string;
  /** Stands between the scene and the project's connections. */
  readonly adapt?: (sources: Sources, store: Store) => Sources;
}

/** A scene that decides as it would live. A key that `changes` leaves undefined is removed. */
export function forRehearsal(source: SceneSource, changes: Partial<JsonObject> = {}): SceneSource {
  const unwatched = { review: undefined, spot_checks: undefined, budget: undefined, drift: 'off' };
  const definition = {
    ...parseObject(source.definitionJson),
    ...unwatched,
    mode: 'shadow',
    ...changes,
  };
  return { ...source, definitionJson: JSON.stringify(definition) };
}

/** Takes what `forRehearsal` gives. */
export async function openRehearsal(
  life: Lifetime,
  site: Site,
  source: SceneSource,
  { file = ':memory:', adapt }: RehearsalOptions = {},
): Promise<Rehearsal> {
  const own = openSqliteStore(file, { isEngine: true });
  life.onClose('stores', () => own.close());
  // A scene that reads no collection needs neither the project's store nor its password.
  const hasRecords = source.definitionJson.includes('"from":');
  const store = readingFrom(hasRecords ? (await openStorage(life, site)).store : own, own);
  const outside = await openOutside(life, site, store);
  const ports = {
    ...outside,
    sources: adapt?.(outside.sources, store) ?? outside.sources,
    alerts: { log: () => undefined },
    store,
    clock: systemClock,
    catalog: createCatalog(store.scenes, systemClock),
  };
  const pipeline = await startEngine(life, site, ports, [source], source.name);

  return {
    scene: compileScene(source, versionOf(source)),
    places: pipeline.places,
    async decide(id, { input, fixtureJson, nowMs }) {
      const { task } = await submit(pipeline, {
        id,
        key: id,
        scene: source.name,
        input,
        fixtureJson,
        nowMs,
      });
      if (task.status === Status.RUNNING) await pipeline.outcomes.wait(id);
      return withLateAnswers(pipeline, id);
    },
    async read(id) {
      const journal = await store.journals.read(id);
      return journal.length === 0 ? undefined : fold(id, journal);
    },
  };
}

/** Facts come from the project's store, which is never written. Interlock's own records stay here. */
function readingFrom({ records: facts }: Store, own: Store): Store {
  const isOwn = (collection: string): boolean => collection.startsWith('_');
  return {
    ...own,
    journals: { ...own.journals, commit: (id, entries) => own.journals.append(id, entries) },
    records: {
      ...own.records,
      get: (collection, keys) => (isOwn(collection) ? own.records : facts).get(collection, keys),
      find: (collection, where, limit) => facts.find(collection, where, limit),
    },
  };
}
