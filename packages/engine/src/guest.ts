import { createMemoryBus, type Bus } from '@interlock/bus';
import type { Ports } from '@interlock/runner';
import { openMailbox } from '@interlock/store';
import { statePaths } from '@interlock/project/files';
import type { Site } from '@interlock/project/site';
import { openClusterBus } from './kafka.ts';
import type { Lifetime } from '@interlock/base/lifetime';
import { openStorage, type Storage } from './stores.ts';

/** The ports of a command whose work is done by services in other processes. */
export async function openGuest(life: Lifetime, site: Site): Promise<Ports & Storage> {
  const { root, config } = site;
  const storage = await openStorage(life, site);
  const bus =
    config.bus === undefined
      ? mailTo(life, root)
      : await openClusterBus(life, site, config.bus.kafka);
  return { ...storage, bus };
}

/** What is published goes to the embedded engine. Nothing comes back but through the store. */
function mailTo(life: Lifetime, root: string): Bus {
  const mailbox = openMailbox(statePaths(root).mailbox);
  life.onClose('stores', () => mailbox.close());
  return {
    ...createMemoryBus({ onFailure: life.fail }),
    publish: (topic, { key, value, headers = {}, position = '' }) =>
      Promise.resolve().then(() => mailbox.post({ topic, key, value, headers, position })),
  };
}
