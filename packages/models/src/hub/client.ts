// @huggingface/hub neither resumes a download nor checks its hash, and it fails on mirrors that
// lack `paths-info`, or an ETag on a ranged reply. So the hub's two plain URLs are fetched here.
import type { Environment } from '@interlock/base/host';
import { hiding } from '@interlock/base/secrets';
import type { RequestInit, Response } from 'undici';
import { setting } from './cache.ts';
import { HubError } from './hub-error.ts';

/** A mirror may fetch the whole file before it sends the first byte. */
const TIMEOUTS = { headersTimeout: 300_000, bodyTimeout: 60_000 };

export interface Hub {
  readonly origin: string;
  /** Rejects for a status of 400 or more. `fetch` takes the token off a redirect to another host. */
  send(
    path: string,
    init: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> },
  ): Promise<Response>;
  readonly unreachable: (cause: unknown) => HubError;
}

/** Lends `work` a connection to the hub. `subject` names what is wanted, for errors. */
export async function withHub<T>(
  subject: string,
  env: Environment,
  work: (hub: Hub) => Promise<T>,
): Promise<T> {
  if (/^(1|true|yes|on)$/i.test(setting(env, 'HF_HUB_OFFLINE') ?? '')) {
    throw new HubError(
      'HUB_OFFLINE',
      `${subject} is not in the cache, and HF_HUB_OFFLINE forbids a download. Run once without it.`,
    );
  }
  const given = setting(env, 'HF_ENDPOINT') ?? 'https://huggingface.co';
  if (!/^https?:\/\//i.test(given) || !URL.canParse(given))
    throw new HubError(
      'HUB_BAD_NAME',
      'HF_ENDPOINT must be a whole URL that starts with https://.',
    );
  const { origin, host, pathname } = new URL(given.replace(/\/?$/, '/'));
  const token = setting(env, 'HF_TOKEN');
  const { fetch } = await import('undici');
  const dispatcher = (await import('@interlock/base/proxy')).dispatcherUnder(env, TIMEOUTS);

  function unreachable(cause: unknown): HubError {
    // A failed connection to several addresses has a code and an empty message.
    const { message, code } = ((cause as Error).cause ?? cause) as NodeJS.ErrnoException;
    const words = hiding([token ?? ''], '[hidden]')(message || String(code));
    return new HubError(
      'HUB_UNREACHABLE',
      `Cannot download ${subject} from ${host}: ${words}. ` +
        'Check the network, HTTPS_PROXY and HF_ENDPOINT, then run again.',
      { cause },
    );
  }

  const send: Hub['send'] = async (path, init) => {
    const url = new URL(path, origin + pathname);
    const headers = {
      'user-agent': 'interlock',
      'accept-encoding': 'identity',
      ...(token !== undefined && url.origin === origin && { authorization: `Bearer ${token}` }),
      ...init.headers,
    };
    const response = await fetch(url, { ...init, headers, dispatcher }).catch((cause: unknown) => {
      throw unreachable(cause);
    });
    const { status } = response;
    if (status < 400) return response;
    if (status >= 500 || status === 408 || status === 429)
      throw unreachable(new Error(`HTTP ${status}`));
    throw new HubError(
      'HUB_NOT_SERVED',
      `${host} does not serve ${subject} (HTTP ${status}). ` +
        'Check the name; a private or gated model also needs HF_TOKEN.',
    );
  };
  return work({ origin, send, unreachable }).finally(() => dispatcher.destroy());
}
