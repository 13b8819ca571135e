import { createHmac } from 'node:crypto';
import { ok } from '@interlock/base/finding';
import type { z } from 'zod';
import { settingOf, type Link } from '../../link.ts';
import { openHttpReceiver } from '../../http/receiver.ts';
import { openHttpSource } from '../../http/source.ts';
import { paramsOf } from '../../params.ts';
import type { Connector } from '../../port.ts';
import type { Settings } from '../../settings.ts';
import { isSameSignature, objectIn } from '../../webhooks/payload.ts';
import { WebhookError } from '../../webhooks/port.ts';
import { moveCase, showCase, type tinydesk } from './settings.ts';

type Tinydesk = z.output<typeof tinydesk.settings>;

function asHttp({ settings: { url, timeout }, ...link }: Link<Tinydesk>): Link<Settings<'http'>> {
  return { ...link, settings: { type: 'http', url, timeout, headers: {} } };
}

export const connector: Connector<Tinydesk> = {
  async openReader(link) {
    const source = await openHttpSource(asHttp(link));
    return {
      read: (_operation, given) => source.get(`/cases/${paramsOf(showCase, given).number}`),
      close: () => source.close(),
    };
  },
  async openWriter(link) {
    const receiver = await openHttpReceiver(asHttp(link));
    return {
      perform({ params, idempotencyKey }) {
        const { number, ...body } = paramsOf(moveCase, params);
        return receiver.send({ method: 'PUT', path: `/cases/${number}`, body, idempotencyKey });
      },
      close: () => receiver.close(),
    };
  },
  async openInbox(link) {
    const { webhook_secret } = link.settings;
    if (webhook_secret === undefined) return undefined;
    const secret = settingOf(link, 'webhook_secret', webhook_secret);
    return {
      maxBytes: 65_536,
      async receive({ headers, body }) {
        const expected = createHmac('sha256', secret).update(body).digest('hex');
        if (!isSameSignature(headers['x-tinydesk-signature'] ?? '', expected))
          throw new WebhookError('BAD_SIGNATURE', 'Sign with the webhook_secret.');
        const value = objectIn(body);
        return { value, key: `case-${Number(value.number)}`, input: value, isUsual: true };
      },
      close: () => Promise.resolve(),
    };
  },
  probe: (link) => ({
    settings: link.settings.url,
    run: () => examine(link),
  }),
};

async function examine(link: Link<Tinydesk>) {
  const source = await openHttpSource(asHttp(link));
  await source.get('/me').finally(() => source.close());
  return ok('Tinydesk answers.');
}
