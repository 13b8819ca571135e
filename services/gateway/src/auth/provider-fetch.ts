import type { Environment } from '@interlock/base/host';
import { dispatcherUnder } from '@interlock/base/proxy';
import type { CustomFetch } from 'openid-client';
import { fetch } from 'undici';

export function fetchUnder(env: Environment): CustomFetch {
  const dispatcher = dispatcherUnder(env);
  return async (url, options) => {
    const { body, status, headers } = await fetch(url, { ...options, dispatcher });
    return new Response(body, { status, headers: [...headers] });
  };
}
