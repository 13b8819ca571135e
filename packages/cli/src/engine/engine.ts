import { randomUUID } from 'node:crypto';
import { createMemoryBus } from '@interlock/bus';
import { profilesOf } from '@interlock/context';
import { watchOutcomes, type Outcomes } from '@interlock/gateway';
import { lazyPool } from '@interlock/inference';
import type { Knowledge } from '@interlock/knowledge';
import { freePlaces, PLACES_WITHOUT_MODEL, placesFor } from '@interlock/router';
import { createGates, createSweep, redrive, type Admission, type Ports } from '@interlock/runner';
import { topics } from '@interlock/wire';
import type { Site } from '../project/site.ts';
import { count, notify, say } from '../terminal.ts';
import type { Lifetime } from './lifetime.ts';
import type { Outside } from './outside.ts';
import { startServices } from './services.ts';
import type { Storage } from './stores.ts';

/** A way into the pipeline, wherever its services run. */
export interface Pipeline extends Ports {
  readonly outcomes: Outcomes;
  /** How many tasks at once keep every model busy. */
  readonly places: number;
  /** The tasks that an earlier process left open, and this one has taken up. */
  readonly resumed: readonly string[];
}

const SWEEP_EVERY_MS = 250;

/** Runs every service on a store that no other engine uses. */
export async function startEngine(
  life: Lifetime,
  site: Site,
  given: Storage & Outside & { readonly knowledge: Knowledge },
): Promise<Pipeline> {
  const { root, config } = site;
  const bus = createMemoryBus({ onFailure: life.fail });
  const pools = new Map(
    Object.entries(config.models).map(([name, model]) => [
      name,
      { pool: lazyPool(root, name, model, notify), places: placesFor(model) },
    ]),
  );
  const placesIn = (pool: string): number => pools.get(pool)?.places ?? PLACES_WITHOUT_MODEL;
  const gates = createGates(placesIn, given.clock);
  // This bus takes no answer once it closes, so calls in flight are cut short and resumed later.
  for (const each of [bus, gates, ...[...pools.values()].map(({ pool }) => pool)])
    life.onClose('bus', () => each.close());

  const admission: Admission = {
    isFull: (pool) => gates.isFull(pool),
    async enter(pool, taskId, limitMs) {
      // A model's download must not count against the first tasks' deadlines.
      await pools.get(pool)?.pool.prepare();
      return gates.enter(pool, taskId, limitMs);
    },
  };
  const profiles = profilesOf(config, process.env);
  const ports = { ...given, bus, admission, profiles, newNonce: randomUUID };
  await bus.watch(topics.outcomes.name, ({ key }) => gates.leave(key));
  // A trial publishes no outcome.
  life.every(SWEEP_EVERY_MS, () => freePlaces({ ...given, bus }, gates));
  const outcomes = await watchOutcomes(ports);
  life.onClose('models', () => outcomes.close());
  await startServices(ports, pools);

  const resumed: string[] = [];
  await redrive(ports, admission, (id) => resumed.push(id));
  if (resumed.length > 0) say(`Resuming ${count(resumed.length, 'open task')}.`);
  life.every(SWEEP_EVERY_MS, createSweep(ports, [...pools.keys()]));

  const used = new Set((await given.catalog.current()).map(({ pool }) => pool));
  const places = [...used].reduce((sum, pool) => sum + placesIn(pool), 0);
  return { ...ports, outcomes, resumed, places };
}
