import type { Environment } from '@interlock/config';
import { takesEvents } from '../settings.ts';
import { openForgeInbox } from '../forge/index.ts';
import type { Memory } from '../forge/intake.ts';
import type { Connections } from '../settings.ts';
import { openZendeskInbox } from '../zendesk/index.ts';
import type { Inbox } from './port.ts';
import { openStandardInbox } from './standard.ts';

export { examineForge } from '../forge/index.ts';
export { Refusal } from '../http/connections.ts';
export { examineZendesk } from '../zendesk/index.ts';
export { WebhookError, type Inbound, type Inbox } from './port.ts';
export { openStandardInbox };

/** Undefined for a connection that takes no webhooks. */
export async function openInbox(
  name: string,
  settings: Connections[string],
  env: Environment,
  cells: Memory,
): Promise<Inbox | undefined> {
  switch (settings.type) {
    case 'http':
      return takesEvents(settings) && settings.secret !== undefined
        ? openStandardInbox(name, settings.secret, env)
        : undefined;
    case 'zendesk':
      return settings.webhook_secret === undefined
        ? undefined
        : openZendeskInbox(name, settings, settings.webhook_secret, env);
    case 'github':
    case 'gitea':
      return openForgeInbox(name, settings, env, cells);
    default:
      return undefined;
  }
}
