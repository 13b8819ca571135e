import { createHash } from 'node:crypto';
import type { Webhook } from 'standardwebhooks';
import { misconfigured } from './address.ts';

const MIN_KEY_BYTES = 24;

export async function signerOf(connection: string, secret: string): Promise<Webhook> {
  const [, base64 = ''] = /^(?:whsec_)?([A-Za-z0-9+/]+={0,2})$/.exec(secret) ?? [];
  const key = Buffer.from(base64, 'base64');
  const { Webhook } = await import('standardwebhooks');
  if (key.length >= MIN_KEY_BYTES) return new Webhook(key, { format: 'raw' });
  throw misconfigured(
    connection,
    'secret',
    `is not whsec_ and the base64 of ${MIN_KEY_BYTES} bytes or more. ` +
      'Make one: echo whsec_$(openssl rand -base64 32)',
  );
}

/** Receivers store the id, so its derivation must never change. */
export const idOf = (idempotencyKey: string): string =>
  `msg_${createHash('sha256').update(idempotencyKey).digest('hex').slice(0, 32)}`;

/** The headers of Standard Webhooks. */
export function webhookHeaders(
  { idempotencyKey, body }: { idempotencyKey: string; body: string },
  signer: Webhook | undefined,
  nowMs: number,
): Record<string, string> {
  const id = idOf(idempotencyKey);
  const identity = { 'idempotency-key': id, 'webhook-id': id };
  if (signer === undefined) return identity;
  const timestamp = String(Math.floor(nowMs / 1_000));
  const signature = signer.sign(id, new Date(nowMs), body);
  return { ...identity, 'webhook-timestamp': timestamp, 'webhook-signature': signature };
}
