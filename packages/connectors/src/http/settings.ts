import { httpUrl, mistake, rate } from '@interlock/config';
import { z } from 'zod';
import { attach, intake, keysOf, timeout, type Definition } from '../definition.ts';

const OWN_HEADER =
  /^(host|connection|keep-alive|upgrade|expect|content-length|transfer-encoding|accept-encoding|idempotency-key|webhook-(id|timestamp|signature))$/i;

const headerName = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+$/, 'Write a header name, such as Authorization.')
  .refine((name) => !OWN_HEADER.test(name), 'Interlock sets this header itself. Remove it.');

const settings = keysOf(
  'http',
  'An [HTTP service](connections.md#http) to read, write or hear from.',
  {
    url: httpUrl
      .default('')
      .describe(
        'Needed to read or write. It may have a path and a query. `user:password@` is sent as Basic authentication.',
      ),
    headers: z.record(headerName, z.string()).default({}).describe('Sent with every call.'),
    secret: z.string().optional().describe('Signs writes and verifies webhooks.'),
    rate_limit: rate
      .optional()
      .describe('Calls started by one process, reads and writes together.'),
    timeout,
    ...intake,
  },
).superRefine(({ url, secret, scene, events }, context) => {
  if (url !== '' || (secret ?? scene ?? events) !== undefined) return;
  mistake(context, '"url" is missing.', 'Add a url to call, or a secret to take webhooks.');
});

export type HttpSettings = z.output<typeof settings>;

export const postFiles = z.strictObject({
  path: z.string().default(''),
  body: z.json().optional(),
  attach,
});

export const http = {
  settings,
  writes: { 'post-files': { params: postFiles, pathParam: 'path' } },
  // A secret alone does not open one that has a url: whoever it signs for knows that secret.
  takesEvents: ({ url, events, scene }) => url === '' || (events ?? scene) !== undefined,
  signatureHeaders: {
    'webhook-id': 'For http: the same on every try.',
    'webhook-timestamp': 'For http: Unix seconds.',
    'webhook-signature': 'For http: "v1," and the base64 HMAC-SHA256 of ID.TIMESTAMP.BODY.',
  },
} satisfies Definition<HttpSettings>;
