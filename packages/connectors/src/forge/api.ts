import { z } from 'zod';
import { MIB } from '@interlock/base/sizes';
import { openClient, type Reply } from '../http/client.ts';
import { Refusal } from '../http/connections.ts';
import { targetUnder } from '../http/path.ts';
import { quoteWithout } from '../http/quote.ts';
import { withTries } from '../reads/tries.ts';
import { addressOf, mustServe, type Site } from './address.ts';
import { settingOf } from '../link.ts';
import { get, type Ask, type Call } from './ask.ts';
import { credentialsOf } from './credentials.ts';
import { download } from './download.ts';
import { Declined, isDeclined, Passing, pauseIn, Throttled } from './faults.ts';
import type { Forge, Reading } from './forge.ts';
import { Limits } from './limits.ts';

const MAX_JSON_BYTES = 32 * MIB;
/** A post that is cut off has an unknown outcome, so none starts with less time than this. */
const SHORTEST_POST_MS = 4_000;
const SHORTEST_GET_MS = 500;

const FIXES: Readonly<Record<number, string>> = {
  301: 'The repository may have been renamed.',
  401: 'Check the credentials, and that they have not expired.',
  403: 'Check the permissions of the token or the App.',
  404: 'Check the url, and that the token or the App may see the repository.',
};

export interface Api extends Reading {
  readonly forge: Forge;
  readonly isApp: boolean;
  /** Makes each call once, and ends it by a time on `performance.now()`'s clock. */
  until(endByMs: number): Ask;
  /** Whose name the bot's posts bear. */
  login(ask: Ask): Promise<string>;
  download(repo: string, path: string): AsyncIterable<Uint8Array>;
  close(): Promise<void>;
}

export async function openApi(site: Site): Promise<Api> {
  const { settings, env } = site;
  const address = addressOf(site);
  const credentials = credentialsOf(site);
  const client = await openClient(address, env);
  const limits = new Limits(address.url, settings.rate_limit, client.closed);
  const { isApp } = credentials;
  const accountOf = (repo = ''): string => (isApp ? repo.replace(/\/.*/, '').toLowerCase() : '');
  let login = settingOf(site, 'bot', settings.bot);

  function targetOf({ repo, path }: Call): string {
    if (repo === undefined) return targetUnder(address.url, path);
    mustServe(settings, repo);
    return targetUnder(address.url, `/repos/${repo}${path}`);
  }

  async function send(call: Call, endByMs: number): Promise<Reply> {
    const { method = 'GET', repo, accept = 'application/json' } = call;
    const target = targetOf(call);
    const token = await credentials.tokenFor(repo, until(endByMs));
    const startByMs = endByMs - (method === 'GET' ? SHORTEST_GET_MS : SHORTEST_POST_MS);
    if (performance.now() > startByMs) throw new Passing('This try ran out of time.');
    // Buying a token makes no content.
    await limits.admit(accountOf(repo), repo === undefined ? 'GET' : method, startByMs);
    const reply = await client.call({
      method,
      target,
      headers: { authorization: `Bearer ${token}`, accept },
      body: call.body === undefined ? undefined : JSON.stringify(call.body),
      maxBytes: call.maxBytes ?? MAX_JSON_BYTES,
      timeoutMs: Math.min(settings.timeout, endByMs - performance.now()),
    });
    if (reply.isTooLarge && call.maxBytes === undefined)
      throw new Refusal('The reply is larger than 32 MiB.');
    if (reply.status !== undefined && reply.status < 300 && reply.fault === undefined) return reply;
    throw faultOf(
      reply,
      repo,
      client.describe({ ...reply, text: quoteWithout([token])(reply.text) }),
    );
  }

  function faultOf(reply: Reply, repo: string | undefined, words: string): Error {
    const { status, retryAfterMs } = reply;
    const pauseMs = pauseIn(reply, Date.now());
    if (pauseMs !== undefined) {
      limits.pause(accountOf(repo), pauseMs);
      return new Throttled(words, pauseMs);
    }
    if (status === undefined || status < 300) return new Passing(words);
    const isStale = status === 401 && credentials.forget(repo);
    if (isStale || status >= 500 || status === 408) return new Passing(words, retryAfterMs, status);
    return new Declined(`${words} ${FIXES[status] ?? ''}`.trim(), status);
  }

  const until =
    (endByMs: number): Ask =>
    (call) =>
      send(call, endByMs);

  async function patiently(call: Call): Promise<Reply> {
    const last = { isThrottled: false };
    try {
      return await withTries<Reply>(client.closed, async ({ endByMs }) => {
        try {
          return { value: await send(call, endByMs) };
        } catch (error) {
          last.isThrottled = error instanceof Throttled;
          if (!(error instanceof Passing)) throw error;
          return { fault: error.message, retryAfterMs: error.retryAfterMs };
        }
      });
    } catch (error) {
      throw error instanceof Refusal ? Object.assign(error, last) : error;
    }
  }

  return {
    forge: site.forge,
    isApp,
    closed: client.closed,
    until,
    patiently,
    login: async (ask) => (login ??= await whoAmI(ask, isApp)),
    async *download(repo, path) {
      const url = new URL(address.url.origin + targetOf({ repo, path }));
      const token = await credentials.tokenFor(repo, patiently);
      yield* download({ url, token, env, closed: client.closed });
    },
    close: () => client.close(),
  };
}

export async function whoAmI(ask: Ask, isApp: boolean): Promise<string> {
  if (isApp)
    return `${(await get(ask, { path: '/app' }, z.object({ slug: z.string() }))).slug}[bot]`;
  try {
    return (await get(ask, { path: '/user' }, z.object({ login: z.string() }))).login;
  } catch (error) {
    if (!isDeclined(error, 403)) throw error;
    throw new Declined(
      'The token may not ask whose it is. Set bot to the login that it posts as.',
      403,
    );
  }
}
