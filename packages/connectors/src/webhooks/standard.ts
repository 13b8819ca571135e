import { createHmac } from 'node:crypto';
import { resolveSettings, type Environment } from '@interlock/config';
import { MIB } from '@interlock/base/sizes';
import { signingKey } from '../writes/webhook.ts';
import { isSameSignature, objectIn } from './payload.ts';
import { WebhookError, type Delivery, type Inbox } from './port.ts';

const TOLERANCE_MS = 300_000;

/** Takes Standard Webhooks. */
export function openStandardInbox(name: string, secret: string, env: Environment): Inbox {
  const key = signingKey(name, resolveSettings(`connections.${name}.secret`, secret, env));
  return {
    maxBytes: 2 * MIB,
    receive: (delivery, nowMs) =>
      new Promise((resolve) => {
        const id = verifiedId(delivery, key, nowMs);
        const value = objectIn(delivery.body);
        resolve({ value, key: id, input: value, isUsual: true });
      }),
    close: () => Promise.resolve(),
  };
}

function verifiedId({ headers, body }: Delivery, key: Buffer, nowMs: number): string {
  const refuse = (message: string): WebhookError => new WebhookError('BAD_SIGNATURE', message);
  const { 'webhook-id': id, 'webhook-timestamp': seconds, 'webhook-signature': given } = headers;
  if (!id || !seconds || !given)
    throw refuse('Send the headers webhook-id, webhook-timestamp and webhook-signature.');

  // Node reads a header's bytes as Latin-1, and those bytes are what was signed.
  const hmac = createHmac('sha256', key).update(`${id}.${seconds}.`, 'latin1').update(body);
  const expected = `v1,${hmac.digest('base64')}`;
  // A sender that is changing its secret signs with the old and the new.
  if (!given.split(' ').some((each) => isSameSignature(each, expected)))
    throw refuse("The signature does not match. Sign with the connection's secret.");
  if (!/^\d+$/.test(seconds) || Math.abs(nowMs - Number(seconds) * 1_000) > TOLERANCE_MS)
    throw refuse('webhook-timestamp is more than 5 minutes off. Check both clocks.');
  return id;
}
