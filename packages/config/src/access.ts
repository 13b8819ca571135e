import { z } from 'zod';
import { httpUrl } from './model.ts';
import { durationMs } from './units.ts';

const role = z.enum(['submit', 'read', 'review', 'admin']);

/** Begins the name of everyone whom a provider signs in, and of no token. */
export const OIDC_PREFIX = 'oidc:';

const token = z.strictObject({
  // A ruling is recorded under it.
  name: z
    .string()
    .trim()
    .min(1)
    .refine(
      (name) => !name.startsWith(OIDC_PREFIX),
      `"${OIDC_PREFIX}" marks people who sign in by OpenID Connect. Choose another name.`,
    ),
  token: z.string(),
  roles: z.array(role),
});

/** Takes a URL's hostname, or an address to listen on. */
export const isLoopback = (host: string): boolean =>
  /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

/** The client's secret and people's identities travel to it. */
export function isSafeIssuer(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}

export const ISSUER_FIX = 'Write a whole https URL. Plain http is only for a provider on loopback.';

const oidc = z
  .strictObject({
    issuer: z.string().refine((text) => text.includes('${') || isSafeIssuer(text), ISSUER_FIX),
    client_id: z.string().min(1),
    client_secret: z
      .string()
      .regex(/^\$\{\w+\}$/, 'Keep it in the environment, and write "${OIDC_CLIENT_SECRET}".')
      .optional(),
    scopes: z
      .array(z.string().regex(/^\S+$/, 'Give each scope an item of its own.'))
      .default(['email', 'profile']),
    name_claim: z.string().min(1).default('email'),
    roles_claim: z.string().min(1).default('groups'),
    roles: z
      .partialRecord(role, z.array(z.string().min(1)))
      .refine(
        (roles) => Object.values(roles).flat().length > 0,
        'Nobody could sign in. Give a role to a value of the claim, such as review: [support].',
      ),
  })
  .transform((given) => ({
    issuer: given.issuer,
    clientId: given.client_id,
    clientSecret: given.client_secret,
    scopes: given.scopes,
    nameClaim: given.name_claim,
    rolesClaim: given.roles_claim,
    roles: given.roles,
  }));

export const access = z.strictObject({
  tokens: z.array(token).default([]),
  oidc: oidc.optional(),
  /** Where browsers reach the console. */
  url: httpUrl.optional(),
  session_lifetime: durationMs.optional(),
});

export type AccessConfig = z.output<typeof access>;
export type OidcConfig = z.output<typeof oidc>;
