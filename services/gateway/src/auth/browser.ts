import type { IncomingHttpHeaders } from 'node:http';
import { unescape } from 'node:querystring';
import { ApiError } from '@interlock/tasks/calls/api-error';

export const SESSION_HEADER = 'x-interlock-session';
const USER_HEADER = 'x-interlock-user';

/** Where the browser that sent these headers has the console. Ends in a slash. */
export function consoleUrl(headers: IncomingHttpHeaders, configured: string | undefined): URL {
  if (configured !== undefined) return new URL(configured.replace(/\/*$/, '/'));
  // A sender who lies here changes only their own cookie.
  const isHttps = /^https\b/i.test(String(headers['x-forwarded-proto']));
  const origin = `${isHttps ? 'https' : 'http'}://${headers.host ?? ''}`;
  if (URL.canParse(origin)) return new URL('/', origin);
  throw new ApiError('BAD_REQUEST', 'The Host header is missing or malformed. Check the proxy.');
}

/**
 * Throws if another site's page may have made the request. SameSite alone would let in other ports
 * and sibling domains. No page can send the header to another origin, since CORS is never granted.
 */
export function refuseForgery(method: string, headers: IncomingHttpHeaders, home: URL): void {
  if (!isFromHome(headers, home)) {
    throw new ApiError(
      'FORBIDDEN',
      "A session works only from the console's own pages. Behind a proxy, set access.url in interlock.yaml.",
    );
  }
  if (method !== 'GET' && method !== 'HEAD' && headers[SESSION_HEADER] !== '1')
    throw new ApiError('FORBIDDEN', `Send the header "${SESSION_HEADER}: 1" with this request.`);
}

/** A browser's windows share one cookie, so a sign-in in one changes whom the others act as. */
export function refuseOtherUser(headers: IncomingHttpHeaders, name: string): void {
  const shown = headers[USER_HEADER];
  if (shown === undefined || unescape(String(shown)) === name) return;
  throw new ApiError(
    'WRONG_USER',
    `This browser is now signed in as ${name}, who is not the person that this page shows. Nothing was done. Sign in again.`,
  );
}

function isFromHome({ origin, 'sec-fetch-site': site }: IncomingHttpHeaders, home: URL): boolean {
  // Browsers say this only over https and on loopback. "none" is a bookmark or a typed address.
  if (site !== undefined) return site === 'same-origin' || site === 'none';
  return origin === undefined || origin === home.origin;
}
