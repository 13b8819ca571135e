import { createHmac } from 'node:crypto';
import { ok } from '@interlock/base/finding';
import { resolveSettings, type Environment } from '@interlock/config';
import type { z } from 'zod';
import { openHttpReceiver } from '../../http/receiver.ts';
import { openHttpSource } from '../../http/source.ts';
import { paramsOf } from '../../params.ts';
import type { Connector } from '../../port.ts';
import type { Settings } from '../../settings.ts';
import { isSameSignature, objectIn } from '../../webhooks/payload.ts';
import { WebhookError } from '../../webhooks/port.ts';
import { moveCase, showCase, type tinydesk } from './settings.ts';

type Tinydesk = z.output<typeof tinydesk.settings>;

const asHttp = ({ url, timeout }: Tinydesk): Settings<'http'> => ({
  type: 'http',
  url,
  timeout,
  headers: {},
});

export const connector: Connector<Tinydesk> = {
  async openReader(name, settings, env) {
    const source = await openHttpSource(name, asHttp(settings), env);
    return {
      read: (_operation, given) => source.get(`/cases/${paramsOf(showCase, given).number}`),
      close: () => source.close(),
    };
  },
  async openWriter(name, settings, env) {
    const receiver = await openHttpReceiver(name, asHttp(settings), env);
    return {
      perform({ params, idempotencyKey }) {
        const { number, ...body } = paramsOf(moveCase, params);
        return receiver.send({ method: 'PUT', path: `/cases/${number}`, body, idempotencyKey });
      },
      close: () => receiver.close(),
    };
  },
  async openInbox(name, { webhook_secret }, env) {
    if (webhook_secret === undefined) return undefined;
    const secret = resolveSettings(`connections.${name}.webhook_secret`, webhook_secret, env);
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
  probe: (name, settings, env) => ({
    settings: settings.url,
    run: () => examine(name, settings, env),
  }),
};

async function examine(name: string, settings: Tinydesk, env: Environment) {
  const source = await openHttpSource(name, asHttp(settings), env);
  await source.get('/me').finally(() => source.close());
  return ok('Tinydesk answers.');
}
