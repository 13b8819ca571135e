import { systemClock } from '@interlock/bus';
import { CONFIG_FILE, ConfigError, resolveSettings } from '@interlock/config';
import { createCatalog, withTelemetry, type Ports } from '@interlock/runner';
import { openSqliteStore, type Store } from '@interlock/store';
import type { Site } from '../project/site.ts';
import { statePaths } from '../project/files.ts';
import type { Lifetime } from './lifetime.ts';
import { hasEngine } from './locks.ts';

export type Storage = Omit<Ports, 'bus'>;

export async function openStorage(
  life: Lifetime,
  site: Site,
  { isEngine = false } = {},
): Promise<Storage> {
  const store = withTelemetry(await openStore(site, isEngine));
  life.onClose('stores', () => store.close());
  return { store, clock: systemClock, catalog: createCatalog(store.scenes, systemClock) };
}

async function openStore({ root, config }: Site, isEngine: boolean): Promise<Store> {
  if (config.bus === undefined) {
    // An engine that is running has checked the store already.
    const isChecked = isEngine || !hasEngine(root);
    return openSqliteStore(statePaths(root).store, { isEngine, isChecked });
  }
  if (config.store === undefined) {
    throw new ConfigError(
      `${CONFIG_FILE} has a Kafka bus and no store. Add store: { mongodb: { url: ... } }.`,
    );
  }
  const { openMongoStore } = await import('@interlock/store/mongodb');
  return openMongoStore(resolveSettings('store.mongodb', config.store.mongodb, process.env));
}
