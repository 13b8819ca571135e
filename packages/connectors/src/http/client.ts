import { setMaxListeners } from 'node:events';
import type { Readable } from 'node:stream';
import { retryAfterMs } from '@interlock/base/backoff';
import { ConfigError, type Environment } from '@interlock/config';
import { MIB } from '@interlock/base/sizes';
import type { Address } from './address.ts';
import { wordsOf } from './quote.ts';
import { timeLimit } from './time-limit.ts';

const MAX_REPLY_BYTES = MIB;

type Headers = Readonly<Record<string, string | undefined>>;

export interface Request {
  readonly method: string;
  readonly target: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | undefined;
  readonly timeoutMs: number;
  /** Of the reply's body. The default is 1 MiB. */
  readonly maxBytes?: number | undefined;
}

export interface Reply {
  /** Absent when no answer came. */
  status?: number;
  /** By names in lower case. */
  headers?: Headers;
  retryAfterMs?: number | undefined;
  /** Only the start of the body, if there is a `fault` or it is too large. */
  text: string;
  /** The same, as it came. */
  bytes?: Buffer;
  isTooLarge?: boolean;
  /** What broke the call, which may be after its status came. */
  fault?: string;
}

export interface Stream {
  readonly status: number;
  readonly headers: Headers;
  /** Read it to its end, or destroy it. */
  readonly body: Readable;
}

/** The connections to one server. It follows no redirect. */
export interface HttpClient {
  readonly closed: AbortSignal;
  /** One try, which never rejects. */
  call(request: Request): Promise<Reply>;
  /** For a body too large to hold. It rejects, or the body does, on a fault or at `timeoutMs`. */
  stream(request: Request): Promise<Stream>;
  /** Tells of a reply that is no success, in a sentence with no secret. */
  describe(reply: Reply): string;
  close(): Promise<void>;
}

export async function openClient(address: Address, env: Environment): Promise<HttpClient> {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const dispatcher = await import('@interlock/base/proxy')
    .then(({ dispatcherTo }) => dispatcherTo(address.url, env, { signal: closing.signal }))
    .catch((error: unknown) => Promise.reject(new ConfigError(wordsOf(error))));

  async function start(request: Request, signal: AbortSignal): Promise<Stream> {
    const { statusCode, headers, body } = await dispatcher.request({
      origin: address.url.origin,
      path: request.target,
      method: request.method,
      body: request.body,
      signal,
      headers: {
        'user-agent': 'interlock',
        accept: 'application/json',
        'accept-encoding': 'identity',
        ...(request.body !== undefined && { 'content-type': 'application/json' }),
        ...address.headers,
        ...request.headers,
      },
    });
    // Whoever reads the body still gets its error. Without this, one that nobody reads would crash us.
    body.on('error', () => undefined);
    const joined = Object.entries(headers).map(([name, value]) => [name, String(value)] as const);
    return { status: statusCode, headers: Object.fromEntries(joined), body };
  }

  async function call(request: Request): Promise<Reply> {
    const reply: Omit<Reply, 'text'> = {};
    const chunks: Buffer[] = [];
    async function exchange(signal: AbortSignal): Promise<void> {
      const { status, headers, body } = await start(request, signal);
      reply.status = status;
      reply.headers = headers;
      reply.retryAfterMs = retryAfterMs(headers, Date.now());
      let size = 0;
      for await (const chunk of body as AsyncIterable<Buffer>) {
        chunks.push(chunk);
        reply.isTooLarge = (size += chunk.length) > (request.maxBytes ?? MAX_REPLY_BYTES);
        if (reply.isTooLarge) return;
      }
    }
    const limit = timeLimit(request.timeoutMs);
    try {
      await Promise.race([exchange(limit.signal), limit.passed]);
    } catch (error) {
      reply.fault = wordsOf(error);
    } finally {
      limit.clear();
    }
    const bytes = Buffer.concat(chunks);
    return { ...reply, bytes, text: new TextDecoder().decode(bytes) };
  }

  return {
    closed: closing.signal,
    call,
    async stream(request) {
      const limit = timeLimit(request.timeoutMs);
      try {
        const stream = await Promise.race([start(request, limit.signal), limit.passed]);
        stream.body.once('close', limit.clear);
        return stream;
      } catch (error) {
        limit.clear();
        throw error;
      }
    },
    describe({ status, text, fault }) {
      if (status === undefined || (status < 300 && fault !== undefined)) {
        return `The call failed (${address.quote(fault ?? '')}). Check the url and the server.`;
      }
      if (status >= 300 && status < 400) {
        return `HTTP ${status}: redirects are not followed. Set url to the final address.`;
      }
      // A body that broke off may end in half a secret, which would not be recognised.
      const excerpt = fault === undefined ? address.quote(text) : '';
      return excerpt === '' ? `HTTP ${status}` : `HTTP ${status}: ${excerpt}`;
    },
    async close() {
      const destroyed = dispatcher.destroy();
      closing.abort();
      await destroyed;
    },
  };
}
