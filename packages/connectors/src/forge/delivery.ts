import { verify } from '@octokit/webhooks-methods';
import { z } from 'zod';
import { isObject, type Json } from '../http/json.ts';
import { objectIn } from '../webhooks/payload.ts';
import { WebhookError, type Delivery } from '../webhooks/port.ts';
import type { Forge } from './forge.ts';

export type Payload = Readonly<Record<string, Json>>;

export const payload = z.custom<Payload>(isObject);

/** A body is JSON, or a form that holds it. Content-Type is unsigned, so the body says which it is. */
const jsonIn = (body: string): string =>
  body.startsWith('payload=') ? (new URLSearchParams(body).get('payload') ?? '') : body;

export async function payloadOf(
  { headers, body }: Delivery,
  secret: string,
  forge: Forge,
): Promise<Payload> {
  const text = body.toString();
  const json = jsonIn(text);
  const signed = forge.signsInnerJson ? json : text;
  // Gitea sends GitHub's header as well as its own.
  const given = headers['x-hub-signature-256'] ?? `sha256=${headers['x-gitea-signature'] ?? ''}`;
  if (!signed || !given || !(await verify(secret, signed, given.toLowerCase()))) {
    throw new WebhookError(
      'BAD_SIGNATURE',
      "X-Hub-Signature-256 is missing or wrong. Give the webhook the connection's webhook_secret.",
    );
  }
  return objectIn(json);
}
