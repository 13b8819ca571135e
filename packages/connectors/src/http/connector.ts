import { failed, ok, warning, type Finding } from '@interlock/base/finding';
import type { Link } from '../link.ts';
import type { Connector } from '../port.ts';
import { resolveAddress } from './address.ts';
import { openClient } from './client.ts';
import { openStandardInbox } from './inbox.ts';
import { targetUnder } from './path.ts';
import { openFilePoster } from './post-files.ts';
import { http, type HttpSettings } from './settings.ts';
import { signerOf } from './signing.ts';

export const connector: Connector<HttpSettings> = {
  openWriter: openFilePoster,
  async openInbox(link) {
    const { settings } = link;
    if (!http.takesEvents(settings) || settings.secret === undefined) return undefined;
    return openStandardInbox(link, settings.secret);
  },
  probe(link, runs) {
    const given = link.settings;
    const isReceiving = http.takesEvents(given) && runs('gateway');
    // Only the committer signs, and only the gateway verifies.
    const secret = isReceiving || runs('committer') ? given.secret : undefined;
    const tryInbox = (): Promise<Finding> => testInbox(link, secret);
    if (given.url === '' || !runs('context', 'committer'))
      return isReceiving ? { settings: secret, run: tryInbox } : undefined;
    const settings = { ...given, events: undefined, secret };
    return {
      settings,
      async run() {
        const found = await knockOn({ ...link, settings });
        return isReceiving && found.status === 'ok' && !secret ? tryInbox() : found;
      },
    };
  },
};

async function testInbox(link: Link, secret: string | undefined): Promise<Finding> {
  if (secret === undefined)
    return warning('It takes no webhooks, since it has no secret. Add one.');
  await openStandardInbox(link, secret);
  return ok(`It takes webhooks at /v1/webhooks/${link.name}.`);
}

/** Sends OPTIONS: some hooks act on any GET, and many frameworks run a GET's handler for a HEAD. */
async function knockOn(link: Link<HttpSettings>): Promise<Finding> {
  const address = resolveAddress(link);
  if (address.secret !== undefined) await signerOf(link.name, address.secret);
  const client = await openClient(address, link.env);
  try {
    const target = targetUnder(address.url, '');
    const reply = await client.call({
      method: 'OPTIONS',
      target,
      timeoutMs: link.settings.timeout,
    });
    return judge(reply.status, client.describe({ ...reply, text: '' }));
  } finally {
    await client.close();
  }
}

function judge(status: number | undefined, words: string): Finding {
  if (status === undefined) return failed(words);
  if (status >= 300 && status < 400) return warning(words);
  // Many servers answer OPTIONS before they read a key, or refuse it whatever the key.
  if (status === 401 || status === 403 || status === 407)
    return warning(`It answers OPTIONS with ${words}. Check the key in its headers or url.`);
  if (status >= 500 && status !== 501)
    return failed(`It answers with ${words}. Check the server, and any proxy before it.`);
  return ok(`It answers OPTIONS with ${words}. That does not show that a key is accepted.`);
}
