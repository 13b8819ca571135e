import type { Webhook } from 'standardwebhooks';
import { MIB } from '@interlock/base/sizes';
import { settingOf, type Link } from '../link.ts';
import { signerOf } from './signing.ts';
import { isSameSignature, objectIn } from '../webhooks/payload.ts';
import { WebhookError, type Delivery, type Inbox } from '../webhooks/port.ts';

const TOLERANCE_MS = 300_000;

/** Takes Standard Webhooks. */
export async function openStandardInbox(link: Link, secret: string): Promise<Inbox> {
  const signer = await signerOf(link.name, settingOf(link, 'secret', secret));
  return {
    maxBytes: 2 * MIB,
    receive: (delivery, nowMs) =>
      new Promise((resolve) => {
        const id = verifiedId(delivery, signer, nowMs);
        const value = objectIn(delivery.body);
        resolve({ value, key: id, input: value, isUsual: true });
      }),
    close: () => Promise.resolve(),
  };
}

/** The library's own `verify` reads the wall clock, which a test cannot move, and rounds large numbers. */
function verifiedId({ headers, body }: Delivery, signer: Webhook, nowMs: number): string {
  const refuse = (message: string): WebhookError => new WebhookError('BAD_SIGNATURE', message);
  const { 'webhook-id': id, 'webhook-timestamp': seconds, 'webhook-signature': given } = headers;
  if (!id || !seconds || !given)
    throw refuse('Send the headers webhook-id, webhook-timestamp and webhook-signature.');

  // Node reads a header's bytes as Latin-1, and a sender signs them as UTF-8.
  const signedId = Buffer.from(id, 'latin1').toString();
  const expected = signer.sign(signedId, new Date(Number(seconds) * 1_000), body);
  // A sender that is changing its secret signs with the old and the new.
  if (!given.split(' ').some((each) => isSameSignature(each, expected)))
    throw refuse("The signature does not match. Sign with the connection's secret.");
  if (!/^\d+$/.test(seconds) || Math.abs(nowMs - Number(seconds) * 1_000) > TOLERANCE_MS)
    throw refuse('webhook-timestamp is more than 5 minutes off. Check both clocks.');
  return id;
}
