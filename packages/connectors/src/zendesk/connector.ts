import { ok, warning, type Finding } from '@interlock/base/finding';
import type { Link } from '../link.ts';
import type { Connector } from '../port.ts';
import { openApi, SCOPES } from './api.ts';
import { openZendeskInbox } from './inbox.ts';
import { openZendeskReader } from './reader.ts';
import type { ZendeskConnection } from './settings.ts';
import { openZendeskWriter } from './writer.ts';

export const connector: Connector<ZendeskConnection> = {
  openReader: openZendeskReader,
  openWriter: openZendeskWriter,
  openInbox: openZendeskInbox,
  probe(link, runs) {
    if (!runs('gateway', 'context', 'committer')) return undefined;
    const webhook_secret = runs('gateway') ? link.settings.webhook_secret : undefined;
    const settings = { ...link.settings, events: undefined, webhook_secret };
    return { settings, run: () => examine({ ...link, settings }, runs('gateway')) };
  },
};

async function examine(link: Link<ZendeskConnection>, isGateway: boolean): Promise<Finding> {
  const { settings } = link;
  const lacks: string[] = [];
  if (isGateway && settings.webhook_secret === undefined)
    lacks.push('It takes no events. Add webhook_secret.');
  if (settings.client_id === undefined) {
    lacks.push('It cannot read or update tickets. Add url, client_id and client_secret.');
    return warning(lacks.join(' '));
  }
  const api = await openApi(link, SCOPES.write);
  const me = await api.me().finally(() => api.close());
  if (isGateway && me.role !== 'admin')
    lacks.push('Only an admin can fetch missed events. Give this user that role.');
  const words = [`Signed in as ${api.quote(me.name)}.`, ...lacks].join(' ');
  return lacks.length > 0 ? warning(words) : ok(words);
}
