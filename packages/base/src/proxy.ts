import { Agent, EnvHttpProxyAgent, type Dispatcher } from 'undici';
import type { Environment } from './host.ts';
import { UsageError } from './usage-error.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f..:\w+\])$/;

interface Options extends Pick<Agent.Options, 'headersTimeout' | 'bodyTimeout'> {
  /** Ends attempts to connect. */
  readonly signal?: AbortSignal;
}

/** The connections to one server. They go through the environment's proxy, but never to loopback. */
export function dispatcherTo(
  url: URL,
  env: Environment,
  { signal, ...timeouts }: Options = {},
): Dispatcher {
  const connect = { timeout: CONNECT_TIMEOUT_MS, signal };
  if (LOOPBACK.test(url.hostname)) return new Agent({ ...timeouts, connect });
  try {
    return new EnvHttpProxyAgent({
      ...timeouts,
      connect,
      proxyTls: connect,
      proxyTunnel: false,
      // Given undefined, undici would read the process's own environment.
      httpProxy: env.http_proxy ?? env.HTTP_PROXY ?? '',
      httpsProxy: env.https_proxy ?? env.HTTPS_PROXY ?? '',
      noProxy: env.no_proxy ?? env.NO_PROXY ?? '',
    });
  } catch {
    throw new UsageError(
      'HTTP_PROXY or HTTPS_PROXY is not a URL. Write one such as http://proxy:3128.',
    );
  }
}

/** The same for any server, as `fetch` needs when it follows redirects. Node's own ignores proxies. */
export function dispatcherUnder(env: Environment, options?: Options): Dispatcher {
  return new Agent({ factory: (origin) => dispatcherTo(new URL(origin), env, options) });
}
