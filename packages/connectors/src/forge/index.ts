import type { Connector } from '../port.ts';
import { openApi } from './api.ts';
import { examine } from './examine.ts';
import type { Forge } from './forge.ts';
import { inboxOf } from './inbox.ts';
import type { ForgeSettings } from './settings.ts';

/** The gateway needs neither the reader nor the writer, which bring the whole review with them. */
export const forgeConnector = (forge: Forge): Connector<ForgeSettings> => ({
  async openReader(link) {
    const { readerOf } = await import('./reader.ts');
    return readerOf(await openApi({ ...link, forge }));
  },
  async openWriter(link) {
    const { writerOf } = await import('./writer.ts');
    return writerOf(await openApi({ ...link, forge }));
  },
  openInbox: (link, cells) => Promise.resolve(inboxOf({ ...link, forge }, cells)),
  probe(link, runs) {
    if (!runs('gateway', 'context', 'committer')) return undefined;
    // Only the gateway is given the webhook's secret.
    const webhook_secret = runs('gateway') ? link.settings.webhook_secret : undefined;
    const settings = { ...link.settings, events: undefined, webhook_secret };
    return { settings, run: () => examine({ ...link, forge, settings }, runs('gateway')) };
  },
});
