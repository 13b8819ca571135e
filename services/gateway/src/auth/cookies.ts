import { parse, serialize } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** A sign-in comes back from the provider's site, and a strict cookie would stay behind. */
const SAME_SITE = { session: 'strict', flow: 'lax' } as const;

export type CookieKind = keyof typeof SAME_SITE;

/** Browsers share cookies between a host's ports. `__Host-` keeps sibling domains from setting one. */
function nameOf(kind: CookieKind, { protocol, port }: URL): string {
  const prefix = protocol === 'https:' ? '__Host-' : '';
  return `${prefix}interlock_${kind}${port === '' ? '' : `_${port}`}`;
}

export function readCookie(
  { headers }: FastifyRequest,
  kind: CookieKind,
  home: URL,
): string | undefined {
  return parse(headers.cookie ?? '')[nameOf(kind, home)];
}

export function setCookie(
  reply: FastifyReply,
  kind: CookieKind,
  home: URL,
  { value, lifetimeMs }: { value: string; lifetimeMs: number },
): void {
  const cookie = serialize(nameOf(kind, home), value, {
    maxAge: Math.ceil(lifetimeMs / 1_000),
    path: '/',
    httpOnly: true,
    sameSite: SAME_SITE[kind],
    secure: home.protocol === 'https:',
  });
  reply.header('set-cookie', cookie);
}

export function clearCookie(reply: FastifyReply, kind: CookieKind, home: URL): void {
  setCookie(reply, kind, home, { value: '', lifetimeMs: 0 });
}
