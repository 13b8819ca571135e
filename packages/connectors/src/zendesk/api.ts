import { resolveSettings } from '@interlock/config';
import type { Link } from '../link.ts';
import type { ZendeskConnection } from './settings.ts';
import { z } from 'zod';
import { MIB } from '@interlock/base/sizes';
import { misconfigured } from '../http/address.ts';
import { openClient, type Reply } from '../http/client.ts';
import { Refusal } from '../http/connections.ts';
import { quoteWithout, type Quote } from '../http/quote.ts';
import { withTries } from '../reads/tries.ts';
import { Fault, valueIn } from './fault.ts';
import { user, type User } from './shapes.ts';
import { createTokens } from './token.ts';

export interface Call<T> {
  /** Below /api/v2. */
  readonly path: string;
  /** With one it is a PUT, and without it a GET. */
  readonly body?: object;
  readonly answer: z.ZodType<T>;
  /** By `performance.now()`. */
  readonly endByMs?: number | undefined;
  readonly maxBytes?: number;
}

export interface Api {
  readonly closed: AbortSignal;
  readonly quote: Quote;
  /** One try. Throws a `Fault`. `atMs` is Zendesk's own clock, to the second, or else NaN. */
  call<T>(call: Call<T>): Promise<T & { atMs: number }>;
  /** The user that Interlock acts as. */
  me(endByMs?: number): Promise<User>;
  close(): Promise<void>;
}

export const SCOPES = { read: 'read', write: 'read tickets:write' } as const;

/** A page of 100 comments has each three times over: as text, as plain text and as HTML. */
const MAX_REPLY_BYTES = 32 * MIB;
const DEFAULT_PAUSE_MS = 60_000;

export async function openApi(link: Link<ZendeskConnection>, scope: string): Promise<Api> {
  const { settings, env } = link;
  const { url, ...login } = loginOf(link);
  const quote = quoteWithout([login.client_secret]);
  const client = await openClient({ url, headers: {}, secret: undefined, quote }, env);
  const tokens = createTokens(client, { ...login, scope }, settings.timeout);
  let pausedUntilMs = 0;
  let asked: Promise<User> | undefined;

  async function exchange({
    path,
    body,
    endByMs = Infinity,
    maxBytes,
  }: Call<unknown>): Promise<Reply> {
    const token = await tokens.get();
    const timeoutMs = Math.min(settings.timeout, endByMs - performance.now());
    if (timeoutMs <= 0) throw new Fault('Zendesk is slow, and this try ran out of time.');
    const reply = await client.call({
      method: body === undefined ? 'GET' : 'PUT',
      target: `/api/v2/${path}`,
      headers: { authorization: `Bearer ${token}` },
      body: body && JSON.stringify(body),
      timeoutMs,
      maxBytes: maxBytes ?? MAX_REPLY_BYTES,
    });
    if (reply.status === 401) tokens.drop(token);
    return (reply.status ?? 0) < 300
      ? reply
      : { ...reply, text: reply.text.replaceAll(token, '***') };
  }

  async function call<T>(given: Call<T>): Promise<T & { atMs: number }> {
    const retryAfterMs = Math.ceil(pausedUntilMs - performance.now());
    if (retryAfterMs > 0)
      throw new Fault("The account's rate limit is used up.", { status: 429, retryAfterMs });
    let reply = await exchange(given);
    if (reply.status === 401) reply = await exchange(given);
    if (reply.status === 429) {
      reply.retryAfterMs ??= DEFAULT_PAUSE_MS;
      // Updates and exports have limits of their own, which need not hold up any other call.
      if (given.body === undefined && !given.path.startsWith('incremental/'))
        pausedUntilMs = performance.now() + reply.retryAfterMs;
    }
    return { ...valueIn(reply, given.answer, client), atMs: Date.parse(reply.headers?.date ?? '') };
  }

  function me(endByMs?: number): Promise<User> {
    if (asked === undefined) {
      asked = call({ path: 'users/me', answer: z.object({ user }), endByMs }).then((it) => it.user);
      asked.catch(() => (asked = undefined));
    }
    return asked;
  }

  return { closed: client.closed, quote, call, me, close: () => client.close() };
}

/** Repeats reads whose fault may pass. What it throws is the last `Fault` itself. */
export async function patiently<T>(api: Api, read: (endByMs: number) => Promise<T>): Promise<T> {
  let last: Fault | undefined;
  try {
    return await withTries<T>(api.closed, async ({ endByMs }) => {
      last = undefined;
      try {
        return { value: await read(endByMs) };
      } catch (error) {
        if (!(error instanceof Fault && error.mayPass)) throw error;
        last = error;
        return { fault: error.message, retryAfterMs: error.retryAfterMs };
      }
    });
  } catch (error) {
    throw last !== undefined && error instanceof Refusal ? last : error;
  }
}

function loginOf({ name, settings, env }: Link<ZendeskConnection>): {
  url: URL;
  client_id: string;
  client_secret: string;
} {
  const { url, client_id, client_secret } = settings;
  if (url === undefined || client_id === undefined || client_secret === undefined)
    throw new Refusal(`Give connections.${name} a url, a client_id and a client_secret.`);
  const login = resolveSettings(`connections.${name}`, { url, client_id, client_secret }, env);
  if (!/^https?:\/\//i.test(login.url) || !URL.canParse(login.url))
    throw misconfigured(name, 'url', 'is not a URL. Write https://SUBDOMAIN.zendesk.com.');
  return { ...login, url: new URL(login.url) };
}
