import type { Environment } from '@interlock/config';
import { resolveAddress } from '../http/address.ts';
import { openClient } from '../http/client.ts';
import type { Settings } from '../settings.ts';
import { targetUnder } from '../http/path.ts';
import { signingKey } from './webhook.ts';

export interface Knock {
  /** Absent when no answer came. */
  readonly status: number | undefined;
  /** Holds no secret. */
  readonly words: string;
}

/**
 * Checks the settings, and sends one OPTIONS request to the base URL. Some hooks act on any GET, and
 * many frameworks run a GET's handler for a HEAD.
 */
export async function knockOn(
  name: string,
  settings: Settings<'http'>,
  env: Environment,
): Promise<Knock> {
  const address = resolveAddress(name, settings, env);
  if (address.secret !== undefined) signingKey(name, address.secret);
  const client = await openClient(address, env);
  try {
    const target = targetUnder(address.url, '');
    const reply = await client.call({ method: 'OPTIONS', target, timeoutMs: settings.timeout });
    return { status: reply.status, words: client.describe({ ...reply, text: '' }) };
  } finally {
    await client.close();
  }
}
