import type { Environment } from '@interlock/config';
import type { ZendeskConnection } from './settings.ts';
import { openApi, SCOPES } from './api.ts';

/** Gets a token and asks whose it is. Throws a `Refusal`. */
export async function examineZendesk(
  name: string,
  settings: ZendeskConnection,
  env: Environment,
): Promise<{ user: string; isAdmin: boolean }> {
  const api = await openApi(name, settings, env, SCOPES.write);
  try {
    const me = await api.me();
    return { user: api.quote(me.name), isAdmin: me.role === 'admin' };
  } finally {
    await api.close();
  }
}
