import type { Environment } from '@interlock/base/host';
import { isLoopback, type OidcConfig } from '@interlock/config';
import type { Ports } from '@interlock/runner';
import { grantOf, makeToken, type Grant, type Token } from '../api/access.ts';
import type { Limits } from '@interlock/tasks/calls/limits';
import { createLink, type Link } from './link.ts';
import type { Provider } from './provider.ts';
import { createSessions } from './sessions.ts';
import { createSignIn, type SignIn } from './sign-in.ts';
import { createThrottle, type Throttle } from './throttle.ts';

export interface AuthOptions {
  readonly host: string;
  /** With none, and no `oidc`, the gateway makes one. */
  readonly tokens: readonly Token[];
  readonly oidc?: OidcConfig | undefined;
  /** Where browsers reach the console, if a proxy hides that. */
  readonly publicUrl?: string | undefined;
  /** For the proxy to the identity provider. */
  readonly env?: Environment;
  readonly sessionMs?: number | undefined;
  /** Called only in the process that made the token. Nothing can show it again. */
  readonly onToken: (token: string) => void;
}

/** Every way in. */
export interface Auth {
  readonly grants: readonly Grant[];
  readonly signIn: SignIn;
  readonly throttle: Throttle;
  readonly link: Link | undefined;
  readonly provider: Provider | undefined;
}

const SESSION_MS = 12 * 3_600_000;

export async function openAuth(
  { store, clock }: Pick<Ports, 'store' | 'clock'>,
  {
    host,
    tokens,
    oidc,
    env = {},
    publicUrl,
    sessionMs: lifetimeMs = SESSION_MS,
    onToken,
  }: AuthOptions,
  limits: Limits,
): Promise<Auth> {
  const made = tokens.length === 0 && !oidc ? await makeToken(store, onToken) : undefined;
  const grants = made ? [made] : tokens.map(grantOf);
  const sessions = createSessions({ cells: store.cells, clock, grants, oidc, lifetimeMs });
  const isPrivate = isLoopback(host) && publicUrl === undefined;
  return {
    grants,
    signIn: createSignIn(sessions, publicUrl, lifetimeMs),
    throttle: createThrottle(clock, limits),
    link: made && isPrivate ? createLink(made, clock, limits.linkMs) : undefined,
    provider: oidc && (await import('./provider.ts')).createProvider(store, oidc, limits, env),
  };
}
