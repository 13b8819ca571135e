import type { Link } from '../link.ts';
import { resolveAddress } from './address.ts';
import { openClient } from './client.ts';
import { Refusal } from './connections.ts';
import type { Settings } from '../settings.ts';
import { parseExact, type Json } from './json.ts';
import { paceOf } from './pace.ts';
import { targetUnder } from './path.ts';
import { withTries } from '../reads/tries.ts';

export const THROTTLED = 'Its rate_limit is used up. Raise it, or read less.';

export interface HttpSource {
  get(path: string): Promise<Json>;
  close(): Promise<void>;
}

export async function openHttpSource(link: Link<Settings<'http'>>): Promise<HttpSource> {
  const { settings, env } = link;
  // A service that only reads is not given the signing secret.
  const address = resolveAddress({ ...link, settings: { ...settings, secret: undefined } });
  const pace = paceOf(settings.rate_limit);
  const client = await openClient(address, env);

  async function get(path: string): Promise<Json> {
    const target = targetUnder(address.url, path);
    return withTries<Json>(client.closed, async ({ startByMs, endByMs }) => {
      const waitMs = await pace?.takeBy(undefined, startByMs, client.closed);
      if (waitMs) {
        return {
          fault: THROTTLED,
          retryAfterMs: waitMs,
        };
      }
      const timeoutMs = Math.min(settings.timeout, endByMs - performance.now());
      const reply = await client.call({ method: 'GET', target, timeoutMs });
      const { status, retryAfterMs } = reply;
      if (status === undefined || status >= 500 || status === 408 || status === 429) {
        return { fault: client.describe(reply), retryAfterMs };
      }
      if (status >= 300) throw new Refusal(client.describe(reply));
      if (reply.isTooLarge) throw new Refusal('The reply is larger than 1 MiB. Ask for less.');
      if (reply.fault !== undefined) return { fault: client.describe(reply) };
      return { value: parseExact(reply.text) };
    });
  }

  return { get, close: () => client.close() };
}
