import type { Environment } from '@interlock/config';
import type { ForgeSettings } from './settings.ts';
import type { Reader, Writer } from '../operations.ts';
import type { Inbox } from '../webhooks/port.ts';
import { openApi } from './api.ts';
import { examine } from './examine.ts';
import { inboxOf } from './inbox.ts';
import type { Memory } from './intake.ts';

// The gateway needs neither the reader nor the writer, which bring the whole review with them.

export async function openForgeReader(
  name: string,
  settings: ForgeSettings,
  env: Environment,
): Promise<Reader> {
  const { readerOf } = await import('./reader.ts');
  return readerOf(await openApi({ name, settings, env }));
}

export async function openForgeWriter(
  name: string,
  settings: ForgeSettings,
  env: Environment,
): Promise<Writer> {
  const { writerOf } = await import('./writer.ts');
  return writerOf(await openApi({ name, settings, env }));
}

export function openForgeInbox(
  name: string,
  settings: ForgeSettings,
  env: Environment,
  cells: Memory,
): Promise<Inbox> {
  return Promise.resolve(inboxOf({ name, settings, env }, cells));
}

/** Logs in and reads, with no effect. Throws a `Refusal` that says what is wrong. */
export function examineForge(
  name: string,
  settings: ForgeSettings,
  env: Environment,
): Promise<string> {
  return examine({ name, settings, env });
}
