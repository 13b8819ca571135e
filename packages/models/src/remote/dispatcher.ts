import { Agent, EnvHttpProxyAgent, type Dispatcher } from 'undici';
import { ModelError } from '../model-error.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f..:\w+\])$/;

/** Goes through the environment's proxy, but never to loopback. `closed` ends connection attempts. */
export function openDispatcher(url: URL, closed: AbortSignal): Dispatcher {
  const connect = { timeout: CONNECT_TIMEOUT_MS, signal: closed };
  // The pool has the one timeout, for the whole call.
  const options = { connect, headersTimeout: 0, bodyTimeout: 0 };
  if (LOOPBACK.test(url.hostname)) return new Agent(options);
  try {
    return new EnvHttpProxyAgent({ ...options, proxyTls: connect, proxyTunnel: false });
  } catch {
    const fix = 'HTTP_PROXY or HTTPS_PROXY is not a URL. Write one such as http://proxy:3128.';
    throw new ModelError('MODEL_MISCONFIGURED', fix);
  }
}
