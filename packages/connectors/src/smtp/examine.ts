import type { Environment } from '@interlock/config';
import type { Settings } from '../settings.ts';
import { resolveServer } from './server.ts';
import { converse } from './session.ts';

/** Connects and logs in, and sends nothing. Rejects with words that hold no secret. */
export async function examineSmtp(
  name: string,
  settings: Settings<'smtp'>,
  env: Environment,
): Promise<{ hasTls: boolean; hasLogin: boolean }> {
  const server = resolveServer(name, settings, env);
  const { kind, words } = await converse(server, settings.timeout);
  if (kind !== 'done')
    throw new Error(
      `${words.replace(/\.$/, '')}. Check its url and login, and that it offers TLS with a trusted certificate.`,
    );
  return { hasTls: server.tls !== 'none', hasLogin: server.login !== undefined };
}
