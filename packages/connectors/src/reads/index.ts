import assert from 'node:assert';
import type { Sources } from '@interlock/base/connections';
import type { Environment } from '@interlock/config';
import type { Snapshots } from '@interlock/sandbox';
import { OnFirstUse, Refusal, settingsOf } from '../http/connections.ts';
import { typesWith, type Connections } from '../settings.ts';
import { connectorOf } from '../open.ts';
import { openHttpSource, THROTTLED } from '../http/source.ts';

export interface OpenSources extends Sources {
  close(): Promise<void>;
}

const NOWHERE: Snapshots = {
  keep: () => Promise.resolve({ refusal: 'This command has no store to keep the code in.' }),
  open: () => Promise.resolve(undefined),
};

export function openSources(
  connections: Connections,
  env: Environment,
  snapshots: Snapshots = NOWHERE,
): OpenSources {
  const servers = new OnFirstUse((name) =>
    openHttpSource({ name, settings: settingsOf(connections, name, 'http'), env }),
  );
  const databases = new OnFirstUse(async (name) => {
    const settings = settingsOf(connections, name, 'postgres');
    const { openPostgres } = await import('../postgres/query.ts');
    return openPostgres({ name, settings, env });
  });
  const readers = new OnFirstUse(async (name) => {
    const settings = settingsOf(connections, name, ...typesWith('reads'));
    const connector = await connectorOf(settings);
    assert(connector.openReader !== undefined, 'a connector that lists reads opens a reader');
    return connector.openReader({ name, settings, env });
  });
  return {
    get: (name, path) => reading(name, async () => (await servers.get(name)).get(path)),
    query: (name, sql, params) =>
      reading(name, async () => (await databases.get(name)).query(sql, params)),
    read: (name, operation, params) =>
      reading(name, async () => (await readers.get(name)).read(operation, params, snapshots)),
    async close() {
      await Promise.all([servers.close(), databases.close(), readers.close()]);
    },
  };
}

async function reading<T>(connection: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const unavailable = new Error(`Cannot read from "${connection}". ${error.message}`);
    throw Object.assign(unavailable, {
      code: 'SOURCE_UNAVAILABLE',
      retryable: false,
      isThrottled:
        error.message.includes(THROTTLED) || ('isThrottled' in error && error.isThrottled === true),
    });
  }
}
