import type { IncomingHttpHeaders } from 'node:http';
import type { Clock } from '@interlock/bus';
import { DEFINITIONS } from '@interlock/connectors/settings';
import { ApiError, stopping } from '@interlock/tasks/calls/api-error';
import type { Door } from '../api/door.ts';
import { createQuota } from '@interlock/tasks/calls/quota';
import type { Receipt, Webhook } from '../connections/webhook.ts';
import { readRawBody } from './raw-body.ts';
import type { Route } from './route.ts';

const SIGNATURE_HEADERS = Object.fromEntries(
  [...DEFINITIONS.values()].flatMap((each) => Object.entries(each.signatureHeaders ?? {})),
);

export function webhookRoute(webhooks: readonly Webhook[], door: Door, clock: Clock): Route {
  // A share of the door's bytes, so that strangers cannot crowd out callers who have a token.
  const takeShare = createQuota(door.limits.webhookBytesInFlight, 'webhooks under way');

  return {
    name: 'receiveEvent',
    summary: "Take one of a connection's events. Its signature stands in for a token.",
    method: 'POST',
    path: '/v1/webhooks/{connection}',
    role: 'none',
    rawBody: 'Event',
    headers: SIGNATURE_HEADERS,
    answer: 'Receipt',
    statuses: { 200: 'It is dropped.', 202: 'It is kept, or was before.' },
    async handle({ id, reply, done }) {
      const webhook = webhooks.find(({ name }) => name === id);
      if (webhook === undefined) {
        throw new ApiError(
          'CONNECTION_NOT_FOUND',
          'No connection of this name takes webhooks. One needs a signing secret and, ' +
            'if it is an http connection with a url, a scene or events.',
        );
      }
      if (door.closing.aborted) throw stopping();
      const { raw, headers } = reply.request;
      const body = await readRawBody(raw, webhook.inbox.maxBytes, (bytes) => {
        takeShare(done, bytes);
        door.takeBytes(done, bytes);
      });
      door.takeRequest(done);

      const event = await webhook.inbox.receive({ headers: textsOf(headers), body }, clock.nowMs());
      const receipt: Receipt =
        'dropped' in event
          ? { result: 'dropped', detail: event.dropped }
          : await webhook.take(event);
      reply.code(receipt.result === 'dropped' ? 200 : 202);
      return receipt;
    },
  };
}

const textsOf = (headers: IncomingHttpHeaders): Record<string, string> =>
  Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(value)]));
