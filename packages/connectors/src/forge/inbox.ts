import { MIB } from '@interlock/base/sizes';
import { OnFirstUse, Refusal } from '../http/connections.ts';
import { WebhookError } from '../webhooks/port.ts';
import type { Inbound, Inbox, Memory, Missed } from '../webhooks/port.ts';
import type { Site } from './address.ts';
import { settingOf } from '../link.ts';
import { openApi } from './api.ts';
import { payloadOf, type Payload } from './delivery.ts';
import { Passing } from './faults.ts';
import { intakeOf } from './intake.ts';
import { failedDeliveries, polledEvents } from './missed.ts';

/** Covers a forge whose clock is off, or whose lists lag. */
const OVERLAP_MS = 300_000;
/** GitHub waits ten seconds for our answer. */
const LOGIN_MS = 5_000;

export function inboxOf(site: Site, memory: Memory): Inbox {
  const { name, settings } = site;
  const apis = new OnFirstUse(() => openApi(site));
  const intake = intakeOf(site, memory, async () => {
    const api = await apis.get(name);
    return api.login(api.until(performance.now() + LOGIN_MS)).catch((error: unknown) => {
      if (!(error instanceof Passing || error instanceof Refusal)) throw error;
      throw new WebhookError(
        'UNAVAILABLE',
        `The forge did not say who the bot is. ${error.message}`,
      );
    });
  });

  async function taken(payload: Payload, nowMs: number, from?: 'poll'): Promise<Inbound[]> {
    try {
      const inbound = await intake(payload, nowMs, from);
      return 'dropped' in inbound ? [] : [inbound];
    } catch (error) {
      // Its delivery was refused for the same reason, and it must not hold up the rest.
      if (error instanceof WebhookError && !error.retryable) return [];
      throw error;
    }
  }

  async function* fromLog(fromMs: number, nowMs: number): AsyncGenerator<Missed> {
    const { patiently } = await apis.get(name);
    const isWanted = (event: string): boolean =>
      event === 'pull_request' || settings.events !== undefined;
    for await (const { atMs, payload } of failedDeliveries(
      patiently,
      fromMs - OVERLAP_MS,
      isWanted,
    )) {
      yield { events: await taken(payload, nowMs), cursor: cursorAt(Math.max(fromMs, atMs)) };
    }
  }

  async function* fromPolls(fromMs: number, nowMs: number): AsyncGenerator<Missed> {
    const api = await apis.get(name);
    let fault: Refusal | undefined;
    for (const repo of settings.repos ?? []) {
      const events: Inbound[] = [];
      try {
        for (const event of await polledEvents(api, repo, fromMs - OVERLAP_MS))
          events.push(...(await taken(event, nowMs, 'poll')));
      } catch (error) {
        // One repository that is gone must not hide the others. The cursor waits for it.
        if (!(error instanceof Refusal)) throw error;
        fault ??= error;
      }
      if (events.length > 0) yield { events, cursor: cursorAt(fromMs) };
    }
    if (fault !== undefined) throw fault;
  }

  const isApp = settings.app !== undefined;
  async function* missed(cursor: string | undefined, nowMs: number): AsyncGenerator<Missed> {
    const fromMs = Date.parse(cursor ?? '');
    if (!Number.isNaN(fromMs)) yield* (isApp ? fromLog : fromPolls)(fromMs, nowMs);
    yield { events: [], cursor: cursorAt(nowMs) };
  }

  return {
    maxBytes: 25 * MIB,
    async receive(delivery, nowMs) {
      if (settings.webhook_secret === undefined)
        throw new WebhookError('BAD_SIGNATURE', 'The connection has no webhook_secret. Set one.');
      const secret = settingOf(site, 'webhook_secret', settings.webhook_secret);
      return intake(await payloadOf(delivery, secret, site.forge), nowMs);
    },
    ...((isApp || settings.repos !== undefined) && { missed }),
    close: () => apis.close(),
  };
}

const cursorAt = (ms: number): string => new Date(ms).toISOString();
