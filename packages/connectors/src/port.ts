import type { Json, Order, Sent } from '@interlock/base/connections';
import type { Finding } from '@interlock/base/finding';
import type { Snapshots } from '@interlock/sandbox';
import type { Link } from './link.ts';
import type { Rebuild } from './attachments.ts';
import type { Inbox, Memory } from './webhooks/port.ts';

export const TRY_MS = 15_000;

/** A connection that has named reads. `params` fit the operation's schema, before its defaults. */
export interface Reader {
  /** Throws a `Refusal` when the source gives no answer. */
  read(operation: string, params: Json, snapshots: Snapshots): Promise<Json>;
  close(): Promise<void>;
}

/** A connection that has named writes. */
export interface Writer {
  /** One try, of `TRY_MS` at most. */
  perform(order: Order): Promise<Sent>;
  close(): Promise<void>;
}

/** Whether any of these services runs here. The gateway takes events, and the committer writes. */
export type Runs = (...services: ('gateway' | 'context' | 'committer')[]) => boolean;

/** What `interlock doctor` tries. It has no effect on the other side. */
export interface Probe {
  /** The settings that the services here use. Their variables must be set. */
  readonly settings: unknown;
  /** Rejecting is a failure, told in the error's words. */
  run(): Finding | Promise<Finding>;
}

/** What a folder's connector.ts exports. */
export interface Connector<Settings> {
  openReader?(link: Link<Settings>): Promise<Reader>;
  openWriter?(link: Link<Settings>, rebuild: Rebuild): Promise<Writer>;
  /** Undefined if these settings take no webhooks. */
  openInbox?(link: Link<Settings>, cells: Memory): Promise<Inbox | undefined>;
  /** Undefined if no service here uses the connection. */
  probe(link: Link<Settings>, runs: Runs): Probe | undefined;
}
