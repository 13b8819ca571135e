import { ok, warning, type Finding } from '@interlock/base/finding';
import type { Environment } from '@interlock/config';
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
  probe(name, given, env, runs) {
    if (!runs('gateway', 'context', 'committer')) return undefined;
    const webhook_secret = runs('gateway') ? given.webhook_secret : undefined;
    const settings = { ...given, events: undefined, webhook_secret };
    return { settings, run: () => examine(name, settings, env, runs('gateway')) };
  },
};

async function examine(
  name: string,
  settings: ZendeskConnection,
  env: Environment,
  isGateway: boolean,
): Promise<Finding> {
  const lacks: string[] = [];
  if (isGateway && settings.webhook_secret === undefined)
    lacks.push('It takes no events. Add webhook_secret.');
  if (settings.client_id === undefined) {
    lacks.push('It cannot read or update tickets. Add url, client_id and client_secret.');
    return warning(lacks.join(' '));
  }
  const api = await openApi(name, settings, env, SCOPES.write);
  const me = await api.me().finally(() => api.close());
  if (isGateway && me.role !== 'admin')
    lacks.push('Only an admin can fetch missed events. Give this user that role.');
  const words = [`Signed in as ${api.quote(me.name)}.`, ...lacks].join(' ');
  return lacks.length > 0 ? warning(words) : ok(words);
}
