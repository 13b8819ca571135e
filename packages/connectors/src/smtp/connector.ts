import { ok, warning, type Finding } from '@interlock/base/finding';
import type { Environment } from '@interlock/config';
import type { Connector } from '../port.ts';
import type { Settings } from '../settings.ts';
import { resolveServer } from './server.ts';
import { converse } from './session.ts';
import { openMailWriter } from './writer.ts';

export const connector: Connector<Settings<'smtp'>> = {
  openWriter: openMailWriter,
  probe: (name, settings, env, runs) =>
    runs('committer') ? { settings, run: () => examine(name, settings, env) } : undefined,
};

/** Connects and logs in, and sends nothing. Rejects with words that hold no secret. */
async function examine(
  name: string,
  settings: Settings<'smtp'>,
  env: Environment,
): Promise<Finding> {
  const server = resolveServer(name, settings, env);
  const { kind, words } = await converse(server, settings.timeout);
  if (kind !== 'done')
    throw new Error(
      `${words.replace(/\.$/, '')}. Check its url and login, and that it offers TLS with a trusted certificate.`,
    );
  const did = server.login ? 'Logged in' : 'Connected';
  return server.tls === 'none'
    ? warning(`${did} without TLS, so anyone on the way can read it all. Remove "tls: false".`)
    : ok(`${did} over TLS. That does not show that it takes mail from this sender.`);
}
