import type { Connector } from '../port.ts';
import { openApi } from './api.ts';
import { examine } from './examine.ts';
import type { Forge } from './forge.ts';
import { inboxOf } from './inbox.ts';
import type { ForgeSettings } from './settings.ts';

/** The gateway needs neither the reader nor the writer, which bring the whole review with them. */
export const forgeConnector = (forge: Forge): Connector<ForgeSettings> => ({
  async openReader(name, settings, env) {
    const { readerOf } = await import('./reader.ts');
    return readerOf(await openApi({ forge, name, settings, env }));
  },
  async openWriter(name, settings, env) {
    const { writerOf } = await import('./writer.ts');
    return writerOf(await openApi({ forge, name, settings, env }));
  },
  openInbox: (name, settings, env, cells) =>
    Promise.resolve(inboxOf({ forge, name, settings, env }, cells)),
  probe(name, given, env, runs) {
    if (!runs('gateway', 'context', 'committer')) return undefined;
    // Only the gateway is given the webhook's secret.
    const webhook_secret = runs('gateway') ? given.webhook_secret : undefined;
    const settings = { ...given, events: undefined, webhook_secret };
    return { settings, run: () => examine({ forge, name, settings, env }, runs('gateway')) };
  },
});
