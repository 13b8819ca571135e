import { timingSafeEqual } from 'node:crypto';
import { Refusal } from '../http/connections.ts';
import { isObject, parseExact, type Json } from '../http/json.ts';
import { WebhookError } from './port.ts';

export function isSameSignature(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Only for a body whose signature holds. */
export function objectIn(body: Buffer | string): Record<string, Json> {
  try {
    const value = parseExact(typeof body === 'string' ? body : new TextDecoder().decode(body));
    if (isObject(value)) return value;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  throw new WebhookError('BAD_EVENT', 'Send a JSON object, nested 64 levels deep at most.');
}
