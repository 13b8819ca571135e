import * as client from 'openid-client';
import { z } from 'zod';

/**
 * Basic is the standard's default, and what a client is registered for unless someone chose.
 * The library's own also encodes `-`, `_` and `.`, which Google does not decode.
 */
export function loginWith(secret: string | undefined): client.ClientAuth {
  if (secret === undefined) return client.None();
  return (server, metadata, body, headers) => {
    if (server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') === false) {
      client.ClientSecretPost(secret)(server, metadata, body, headers);
      return;
    }
    const pair = [metadata.client_id, secret].map(encodeURIComponent).join(':');
    headers.set('authorization', `Basic ${Buffer.from(pair).toString('base64')}`);
  };
}

/** A code that was refused is spent, or about to be, so it is not sent again. */
const badCode = z.object({ error: z.literal('invalid_grant') });

/** Where a provider offers both ways and refuses Basic, sends the login again in the request's body. */
export function orInBody(
  fetch: client.CustomFetch,
  server: client.ServerMetadata,
  login: { readonly client_id: string; readonly client_secret: string },
): client.CustomFetch {
  if (!server.token_endpoint_auth_methods_supported?.includes('client_secret_post')) return fetch;
  return async (url, options) => {
    const response = await fetch(url, options);
    const { authorization, ...headers } = options.headers;
    const isRefused = authorization?.startsWith('Basic ') && [400, 401].includes(response.status);
    if (!isRefused || !(options.body instanceof URLSearchParams)) return response;
    const said: unknown = await response
      .clone()
      .json()
      .catch(() => undefined);
    if (badCode.safeParse(said).success) return response;
    const body = new URLSearchParams([...options.body, ...Object.entries(login)]);
    return fetch(url, { ...options, headers, body });
  };
}
