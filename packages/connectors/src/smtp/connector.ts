import { ok, warning, type Finding } from '@interlock/base/finding';
import type { Link } from '../link.ts';
import type { Connector } from '../port.ts';
import type { Settings } from '../settings.ts';
import { resolveServer } from './server.ts';
import { converse } from './session.ts';
import { openMailWriter } from './writer.ts';

export const connector: Connector<Settings<'smtp'>> = {
  openWriter: openMailWriter,
  probe: (link, runs) =>
    runs('committer') ? { settings: link.settings, run: () => examine(link) } : undefined,
};

/** Connects and logs in, and sends nothing. Rejects with words that hold no secret. */
async function examine(link: Link<Settings<'smtp'>>): Promise<Finding> {
  const server = resolveServer(link);
  const { kind, words } = await converse(server, link.settings.timeout);
  if (kind !== 'done')
    throw new Error(
      `${words.replace(/\.$/, '')}. Check its url and login, and that it offers TLS with a trusted certificate.`,
    );
  const did = server.login ? 'Logged in' : 'Connected';
  return server.tls === 'none'
    ? warning(`${did} without TLS, so anyone on the way can read it all. Remove "tls: false".`)
    : ok(`${did} over TLS. That does not show that it takes mail from this sender.`);
}
