import type { Link } from '../link.ts';
import { resolveAddress } from './address.ts';
import { openClient } from './client.ts';
import { Refusal } from './connections.ts';
import type { Settings } from '../settings.ts';
import { paceOf } from './pace.ts';
import { targetUnder } from './path.ts';
import { TRY_MS } from '../port.ts';
import type { Call, Sent } from '@interlock/base/connections';
import { signerOf, webhookHeaders } from './signing.ts';

/** How long a call that holds no place under the rate limit may wait for one. */
const PLACE_WAIT_MS = 2_000;
const METHODS = ['POST', 'PUT', 'PATCH', 'DELETE', 'GET'];
const PASSING_STATUSES = [408, 409, 425, 429];

export interface HttpReceiver {
  /** `startMs`, by `performance.now`, is when the try began. */
  send(call: Call, startMs?: number): Promise<Sent>;
  close(): Promise<void>;
}

export async function openHttpReceiver(link: Link<Settings<'http'>>): Promise<HttpReceiver> {
  const { name, settings, env } = link;
  const address = resolveAddress(link);
  const signer = address.secret === undefined ? undefined : await signerOf(name, address.secret);
  const pace = paceOf(settings.rate_limit);
  const client = await openClient(address, env);

  async function send(call: Call, startMs = performance.now()): Promise<Sent> {
    const { idempotencyKey, traceparent } = call;
    const method = call.method.toUpperCase();
    if (!METHODS.includes(method)) throw new Refusal(`Use a method among ${METHODS.join(', ')}.`);
    const target = targetUnder(address.url, call.path);
    const body = call.body === undefined ? undefined : JSON.stringify(call.body);

    const waitMs = await pace?.takeBy(idempotencyKey, startMs + PLACE_WAIT_MS, client.closed);
    if (waitMs)
      return { kind: 'again', detail: 'Its rate_limit is used up.', retryAfterMs: waitMs };

    const headers = {
      ...webhookHeaders({ idempotencyKey, body: body ?? '' }, signer, Date.now()),
      ...(traceparent !== undefined && { traceparent }),
    };
    const timeoutMs = Math.min(settings.timeout, startMs + TRY_MS - performance.now());
    const reply = await client.call({ method, target, headers, body, timeoutMs });
    const { status, retryAfterMs } = reply;
    // The status settles it, even if the rest of the reply is lost.
    if (status !== undefined && status < 300)
      return { kind: 'delivered', detail: `HTTP ${status}` };
    const detail = client.describe(reply);
    const mayPass = status === undefined || status >= 500 || PASSING_STATUSES.includes(status);
    return mayPass ? { kind: 'again', detail, retryAfterMs } : { kind: 'refused', detail };
  }

  return { send, close: () => client.close() };
}
