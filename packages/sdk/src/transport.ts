import { errorOf, InterlockError, type Problem } from './error.ts';

export type ClientOptions = Credential & {
  /** Where `interlock serve` listens. It may have a path. */
  readonly url: string;
  /** Further tries after overload, an outage or a network error. 4 when left out. */
  readonly retries?: number | undefined;
  /** With `session`: the name that the page shows. Calls are refused once the session is another's. */
  readonly user?: string | undefined;
};

type Credential =
  | { readonly token: string; readonly session?: false | undefined }
  /** In a page that the gateway serves: use the cookie of whoever is signed in. */
  | { readonly session: true; readonly token?: undefined };

export interface CallOptions {
  readonly signal?: AbortSignal | undefined;
}

export interface Call<Result> {
  readonly path: string;
  readonly query?: Readonly<Record<string, string | number | undefined>>;
  readonly body?: object;
  /** How long the server was asked to hold its answer. */
  readonly waitMs?: number;
  readonly signal: AbortSignal | undefined;
  readonly read: (response: Response) => Result | Promise<Result>;
}

export type Send = <Result>(call: Call<Result>) => Promise<Result>;
export type SendJson = <Body>(call: Omit<Call<Body>, 'read'>) => Promise<Body>;

const TIMEOUT_MS = 30_000;
const FIRST_PAUSE_MS = 200;
const MAX_PAUSE_MS = 30_000;

/** No repeat does anything twice: a submission or ruling has an id, a route a revision, and a retry is refused. */
export function createTransport({ url, retries = 4, user, ...credential }: ClientOptions): Send {
  const base = baseOf(url);
  const headers = {
    ...headerOf(credential),
    ...(user !== undefined && { 'x-interlock-user': encodeURIComponent(user) }),
    'content-type': 'application/json',
  };

  return async ({ path, query = {}, body, waitMs = 0, signal, read }) => {
    const address = new URL(path, base);
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) address.searchParams.set(name, String(value));
    const request = { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) };

    for (let tries = 0; ; tries += 1) {
      const late = new AbortController();
      const timer = setTimeout(() => late.abort(), TIMEOUT_MS + waitMs);
      let response: Response | undefined;
      let failure: InterlockError;
      try {
        const either = signal ? AbortSignal.any([signal, late.signal]) : late.signal;
        response = await fetch(address, { ...request, redirect: 'manual', signal: either });
        if (response.ok) return await read(response);
        failure = await refusalIn(response);
      } catch (cause) {
        signal?.throwIfAborted();
        failure = cause instanceof SyntaxError ? foreign(response) : unreachable(base, cause);
      } finally {
        clearTimeout(timer);
      }
      if (!failure.retryable || !(tries < retries)) throw failure;
      await pause(pauseMs(tries, response), signal);
    }
  };
}

function headerOf({ token, session }: Credential): Record<string, string> {
  // No page of another origin may set a header, so the server knows the request is not forged.
  if (session === true && (token as unknown) === undefined) return { 'x-interlock-session': '1' };
  // Checked here, since fetch would quote a bad header in its error.
  if (session === true || typeof token !== 'string' || !/^[ -~]+$/.test(token.trim())) {
    throw new InterlockError(
      'BAD_OPTIONS',
      'Give createClient either a token, as one line of ASCII, or session: true.',
    );
  }
  return { authorization: `Bearer ${token.trim()}` };
}

function baseOf(url: string): URL {
  const base = URL.canParse(url) ? new URL(url) : undefined;
  if (base === undefined || !/^https?:$/.test(base.protocol) || base.username || base.password) {
    throw new InterlockError(
      'BAD_OPTIONS',
      'Give createClient a url such as http://127.0.0.1:7400, with no password in it.',
    );
  }
  if (!base.pathname.endsWith('/')) base.pathname += '/';
  return base;
}

async function refusalIn(response: Response): Promise<InterlockError> {
  const { code, detail } = Object(await response.json()) as Partial<Problem>;
  return typeof code === 'string' && typeof detail === 'string'
    ? errorOf({ code, detail, status: response.status })
    : foreign(response);
}

function foreign(response: Response | undefined): InterlockError {
  const status = response?.status ?? 0;
  const detail = `The answer (HTTP ${status}) is not Interlock's. Check the url and any proxy.`;
  return errorOf({ code: 'BAD_RESPONSE', detail, status });
}

function unreachable({ origin }: URL, cause: unknown): InterlockError {
  const message = `${origin} did not answer. Check that "interlock serve" is running there.`;
  return new InterlockError('UNREACHABLE', message, { retryable: true, cause });
}

/** The random part keeps clients that were refused together from returning together. */
function pauseMs(tries: number, response: Response | undefined): number {
  const askedMs = (Number(response?.headers.get('retry-after')) || 0) * 1_000;
  const backoffMs = FIRST_PAUSE_MS * 2 ** tries * (0.5 + Math.random());
  return Math.min(askedMs + backoffMs, MAX_PAUSE_MS);
}

async function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
    function wake(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    }
  });
  signal?.throwIfAborted();
}
