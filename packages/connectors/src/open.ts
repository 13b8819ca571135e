import type { Environment } from '@interlock/config';
import type { Rebuild } from './attachments.ts';
import { openForgeReader, openForgeWriter } from './forge/index.ts';
import { settingsOf } from './http/connections.ts';
import type { Connections } from './settings.ts';
import type { Reader, Writer } from './operations.ts';
import { openMailWriter } from './smtp/writer.ts';
import { openFilePoster } from './writes/post-files.ts';
import { openZendeskReader, openZendeskWriter } from './zendesk/index.ts';

const WITH_OPERATIONS = ['github', 'gitea', 'zendesk'] as const;

export function openReader(all: Connections, name: string, env: Environment): Promise<Reader> {
  const settings = settingsOf(all, name, ...WITH_OPERATIONS);
  return settings.type === 'zendesk'
    ? openZendeskReader(name, settings, env)
    : openForgeReader(name, settings, env);
}

export function openWriter(
  all: Connections,
  name: string,
  env: Environment,
  rebuild: Rebuild,
): Promise<Writer> {
  const settings = settingsOf(all, name, ...WITH_OPERATIONS, 'smtp', 'http');
  if (settings.type === 'smtp') return openMailWriter(name, settings, env, rebuild);
  if (settings.type === 'http') return openFilePoster(name, settings, env, rebuild);
  return settings.type === 'zendesk'
    ? openZendeskWriter(name, settings, env)
    : openForgeWriter(name, settings, env);
}
