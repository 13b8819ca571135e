import type { Environment } from '@interlock/config';
import { connectorOf } from '../open.ts';
import { DEFINITIONS, type Connection } from '../settings.ts';
import type { Inbox, Memory } from './port.ts';

export { Refusal } from '../http/connections.ts';
export { WebhookError, type Inbound, type Inbox } from './port.ts';

/** Undefined for a connection that takes no webhooks. */
export async function openInbox(
  name: string,
  settings: Connection,
  env: Environment,
  cells: Memory,
): Promise<Inbox | undefined> {
  if (DEFINITIONS.get(settings.type)?.signatureHeaders === undefined) return undefined;
  return (await connectorOf(settings)).openInbox?.(name, settings, env, cells);
}
