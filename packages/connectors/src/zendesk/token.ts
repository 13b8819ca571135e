import { z } from 'zod';
import type { HttpClient } from '../http/client.ts';
import { Fault, valueIn } from './fault.ts';

export interface Login {
  readonly client_id: string;
  readonly client_secret: string;
  readonly scope: string;
}

export interface Tokens {
  get(): Promise<string>;
  /** For one that Zendesk has refused. Calls that meet the same refusal share one renewal. */
  drop(token: string): void;
}

const LIFE_SECONDS = 7_200;
const RENEW_AT_SHARE = 0.9;

const grant = z.object({
  access_token: z.string().regex(/^[!-~]+$/),
  expires_in: z.number().positive().nullish(),
});

/**
 * The client credentials grant. A refresh token is spent by its use, so replicas would have to share
 * one. This way each process has its own token, and a restart has nothing to remember.
 */
export function createTokens(client: HttpClient, login: Login, timeoutMs: number): Tokens {
  let held: { token: string; renewAtMs: number } | undefined;
  let asking: Promise<string> | undefined;

  async function ask(): Promise<string> {
    const body = JSON.stringify({
      grant_type: 'client_credentials',
      ...login,
      expires_in: LIFE_SECONDS,
    });
    const reply = await client.call({ method: 'POST', target: '/oauth/tokens', body, timeoutMs });
    if (reply.status === 400 || reply.status === 401) {
      const fix = reply.text.includes('invalid_scope')
        ? `In Admin Center, allow the OAuth client the scopes: ${login.scope.replaceAll(' ', ', ')}.`
        : 'Check client_id and client_secret, and that the client is confidential.';
      throw new Fault(`Zendesk gave no token (${client.describe(reply)}). ${fix}`, reply);
    }
    const { access_token: token, expires_in: seconds } = valueIn(reply, grant, client);
    held = { token, renewAtMs: Date.now() + RENEW_AT_SHARE * 1_000 * (seconds ?? LIFE_SECONDS) };
    return token;
  }

  return {
    get: async () =>
      held !== undefined && Date.now() < held.renewAtMs
        ? held.token
        : (asking ??= ask().finally(() => (asking = undefined))),
    drop(token) {
      if (held?.token === token) held = undefined;
    },
  };
}
