import { consume, processSpan, type Envelope } from '@interlock/bus';
import { backoffMs, MAX_TRIES } from '@interlock/core';
import type { Ports, Receivers } from '@interlock/runner';
import { activeTraceparent, inSpan } from '@interlock/telemetry';
import { topics, type Alert } from '@interlock/wire';
import pLimit from 'p-limit';
import { storeParked } from './parked.ts';

export interface AlertPorts extends Ports {
  readonly receivers: Receivers;
  readonly alerts: {
    readonly log: (alert: Alert) => void;
    readonly webhook?: { readonly call: string; readonly path: string } | undefined;
    /** Aborts when the process begins to stop. */
    readonly stopping?: AbortSignal;
  };
}

/** Waiting alerts keep their slots, and must leave room for new ones to be logged. */
const IN_FLIGHT = 1_024;
const SENT_AT_ONCE = 4;
/** A process that stops goes on trying for this long, which leaves time for a try within its drain. */
const WHILE_STOPPING_MS = 10_000;
const LOOK_EVERY_MS = 250;

export function alertJson({ taskId, scene, check, message }: Alert): Record<string, string> {
  return { task: taskId, scene, ...(check !== '' && { check }), message };
}

/** An alert is tried as patiently as an effect. One that its webhook will not take is parked. */
export function deliverAlerts(ports: AlertPorts): Promise<void> {
  const { clock, receivers, alerts } = ports;
  const inTurn = pLimit(SENT_AT_ONCE);
  let lastTryMs = Infinity;
  /** A receiver that asks one alert to wait means them all. */
  let quietUntilMs = 0;
  alerts.stopping?.addEventListener('abort', () => (lastTryMs = clock.nowMs() + WHILE_STOPPING_MS));

  /** False if the process will be gone by then. */
  async function waitUntil(atMs: number): Promise<boolean> {
    for (;;) {
      const dueMs = Math.max(atMs, quietUntilMs, clock.nowMs());
      if (dueMs > lastTryMs) return false;
      if (dueMs <= clock.nowMs()) return true;
      await clock.sleep(Math.min(LOOK_EVERY_MS, dueMs - clock.nowMs()));
    }
  }

  /** Gives the reason why it could not. */
  async function post(alert: Alert, call: string, path: string): Promise<string | undefined> {
    const body = { type: `${alert.kind}_alert`, ...alertJson(alert) };
    let [why, nextMs] = ['It asked for a wait.', 0];
    for (let tries = 1; tries <= MAX_TRIES && (await waitUntil(nextMs)); tries += 1) {
      const [idempotencyKey, traceparent] = [alert.id, activeTraceparent()];
      const request = { method: 'POST', path, body, idempotencyKey, traceparent };
      const sent = await inTurn(async () => (await waitUntil(0)) && receivers.send(call, request));
      if (sent === false) break;
      if (sent.kind !== 'again') return sent.kind === 'delivered' ? undefined : sent.detail;
      [why, nextMs] = [sent.detail, clock.nowMs() + backoffMs(tries, sent.retryAfterMs)];
      if (sent.retryAfterMs !== undefined) quietUntilMs = Math.max(quietUntilMs, nextMs);
    }
    return why;
  }

  async function deliver(alert: Alert, envelope: Envelope): Promise<void> {
    alerts.log(alert);
    const why = alerts.webhook && (await post(alert, alerts.webhook.call, alerts.webhook.path));
    if (why === undefined) return;
    // Straight to the store, since a bus that is closing delivers nothing more.
    const { key, value, headers = {}, position = '' } = envelope;
    const [topic, reason] = [topics.alerts.name, `The alert's webhook failed. ${why}`];
    await storeParked(ports, { topic, key, value, headers, position, reason, decoded: true });
  }

  return consume(ports, {
    topic: topics.alerts,
    concurrency: IN_FLIGHT,
    handle: (alert, envelope) =>
      inSpan(
        () => processSpan(ports.bus, topics.alerts.name, envelope, alert.taskId),
        () => deliver(alert, envelope),
      ),
  });
}
