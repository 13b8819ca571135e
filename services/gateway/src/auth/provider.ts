import type { Environment } from '@interlock/base/host';
import type { OidcConfig } from '@interlock/config';
import type { Store } from '@interlock/store';
import * as client from 'openid-client';
import type { Limits } from '@interlock/tasks/calls/limits';
import { claimAt, groupsIn, settleName, type Claims } from './claims.ts';
import { loginWith, orInBody } from './client-login.ts';
import { SignInFailure, type Flow } from './flow.ts';
import { fetchUnder } from './provider-fetch.ts';
import type { Proof } from './sessions.ts';

/** OpenID Connect's code flow. Each step may throw a `SignInFailure`. */
export interface Provider {
  /** Where to send the browser. */
  begin(flow: Flow, callback: URL): Promise<URL>;
  /** `answer` is the callback, with the query that the browser brought back. */
  finish(flow: Flow, answer: URL): Promise<Proof>;
}

export function createProvider(
  store: Pick<Store, 'settle'>,
  oidc: OidcConfig,
  limits: Limits,
  env: Environment,
): Provider {
  // Asked for at the first sign-in, so that a provider's outage stops no gateway from starting.
  let discovered: Promise<client.Configuration> | undefined;
  const configuration = (): Promise<client.Configuration> =>
    (discovered ??= discover(oidc, limits, env).catch((error: unknown) => {
      discovered = undefined;
      throw error;
    }));

  return {
    begin: async ({ state, nonce, verifier }, callback) =>
      client.buildAuthorizationUrl(await configuration(), {
        redirect_uri: callback.href,
        scope: [...new Set(['openid', ...oidc.scopes])].join(' '),
        state,
        nonce,
        code_challenge: await client.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      }),
    async finish(flow, answer) {
      const claims = await claimsFor(await configuration(), oidc, flow, answer).catch(
        (error: unknown) => {
          throw failure("the user's claims", error);
        },
      );
      const groups = groupsIn(claims, oidc);
      if (groups.length > 0) return { name: await settleName(store, claims, oidc), groups };
      throw new SignInFailure(
        'no_role',
        claimAt(claims, oidc.rolesClaim) === undefined
          ? `The provider sent no claim "${oidc.rolesClaim}". Check access.oidc.scopes and roles_claim.`
          : `No value of the user's claim "${oidc.rolesClaim}" is under access.oidc.roles.`,
      );
    },
  };
}

export async function discover(
  oidc: OidcConfig,
  { providerMs }: Limits,
  env: Environment,
): Promise<client.Configuration> {
  const issuer = new URL(oidc.issuer);
  const { clientId: client_id, clientSecret: client_secret } = oidc;
  const fetch = fetchUnder(env);
  const configuration = await client
    .discovery(issuer, client_id, undefined, loginWith(client_secret), {
      [client.customFetch]: fetch,
      timeout: providerMs / 1_000,
      execute: [
        client.enableNonRepudiationChecks,
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- the settings allow http only on loopback
        ...(issuer.protocol === 'http:' ? [client.allowInsecureRequests] : []),
      ],
    })
    .catch((error: unknown) => {
      throw failure('its discovery document', error);
    });
  if (client_secret !== undefined) {
    const login = { client_id, client_secret };
    configuration[client.customFetch] = orInBody(fetch, configuration.serverMetadata(), login);
  }
  return configuration;
}

async function claimsFor(
  configuration: client.Configuration,
  { nameClaim, rolesClaim }: OidcConfig,
  { state, nonce, verifier }: Flow,
  answer: URL,
): Promise<Claims> {
  const tokens = await client.authorizationCodeGrant(configuration, answer, {
    expectedState: state,
    expectedNonce: nonce,
    pkceCodeVerifier: verifier,
  });
  const claims = tokens.claims();
  if (claims === undefined) throw new Error('no ID token');
  const isWhole = [nameClaim, rolesClaim].every((path) => claimAt(claims, path) !== undefined);
  if (isWhole || configuration.serverMetadata().userinfo_endpoint === undefined) return claims;
  return {
    ...(await client.fetchUserInfo(configuration, tokens.access_token, claims.sub)),
    ...claims,
  };
}

/** Tells only codes, since a provider's own words may quote a token or a person. */
function failure(wanted: string, error: unknown): SignInFailure {
  const codes = [error, (error as Error).cause]
    .flat()
    .flatMap((each) => {
      const told = Object(each) as Record<string, unknown>;
      return [told.error, told.code, told.claim, told.attribute, told.status];
    })
    .filter((code) => typeof code === 'string' || typeof code === 'number')
    .map(String)
    .filter((code) => /^\w{1,64}$/.test(code));
  if (codes.includes('access_denied'))
    return new SignInFailure('denied', 'The provider or the user refused.');
  return new SignInFailure(
    codes.includes('invalid_grant') ? 'expired' : 'provider',
    `The provider did not give ${wanted} (${[...new Set(codes)].join(', ') || 'no code'}). ` +
      'Check access.oidc, and that the gateway can reach the issuer.',
  );
}
