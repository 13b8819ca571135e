// A made-up help desk, which test/e2e/new-connector.test.ts adds to a copy of the product.
import { httpUrl } from '@interlock/config';
import { z } from 'zod';
import { intake, keysOf, timeout, webhookSecret, type Definition } from '../../definition.ts';

export const showCase = z.strictObject({ number: z.int().min(1) });
export const moveCase = showCase.extend({ queue: z.string() });

export const tinydesk = {
  settings: keysOf('tinydesk', 'A made-up help desk.', {
    url: httpUrl.describe("Its API's address."),
    webhook_secret: webhookSecret,
    timeout,
    ...intake,
  }),
  reads: { case: { params: showCase } },
  writes: { 'move-case': { params: moveCase } },
  takesEvents: () => true,
  signatureHeaders: { 'x-tinydesk-signature': 'For tinydesk: the hex HMAC-SHA256 of the body.' },
} satisfies Definition;
