import { setTimeout as sleep } from 'node:timers/promises';
import { resolveSettings } from '@interlock/config';
import type { Settings } from '@interlock/connectors/settings';
import { openInbox, Refusal } from '@interlock/connectors/webhooks';
import {
  createSchedule,
  fetchMissed,
  startKafkaConnection,
  startWebhook,
  type Webhook,
} from '@interlock/gateway';
import type { Ports } from '@interlock/runner';
import { parseEventRules, type EventRule } from '@interlock/scene';
import { errorFields, log } from '@interlock/telemetry';
import { openKafka } from '../kafka.ts';
import { sourceOf } from '../kafka-source.ts';
import type { Lifetime } from '@interlock/base/lifetime';
import { mistakesIn, type Site } from '@interlock/project/site';
import { reportLag } from './gauges.ts';

const TICK_EVERY_MS = 250;
const COUNT_EVERY_MS = 1_000;
const LOOK_EVERY_MS = 180_000;

/** Gives those that take webhooks. */
export async function serveConnections(
  life: Lifetime,
  site: Site,
  ports: Ports,
): Promise<Webhook[]> {
  const parsed = parseEventRules(site.config.yaml);
  if (!parsed.ok) throw mistakesIn(parsed.problems);

  const webhooks: Webhook[] = [];
  for (const [name, connection] of Object.entries(site.config.connections)) {
    const rules = parsed.value.get(name) ?? [];
    if (connection.type === 'schedule')
      life.every(TICK_EVERY_MS, await createSchedule(ports, name, connection, rules));
    if (connection.type === 'kafka')
      await readTopic(life, site, ports, { name, connection, rules });

    const link = { name, settings: connection, env: site.host.env };
    const inbox = await openInbox(link, ports.store.cells);
    if (inbox === undefined) continue;
    // After the intake, whose last requests may still need it.
    life.onClose('bus', () => inbox.close());
    const webhook = await startWebhook(ports, {
      name,
      inbox,
      rules,
      hasOwnRules: 'events' in connection && connection.events !== undefined,
      maxBacklog: site.config.gateway.max_backlog,
    });
    webhooks.push(webhook);
    keepLooking(life, ports, webhook, connection.type);
  }
  return webhooks;
}

/** A failed poll stops nothing: the cursor stays, and the next one starts from it. */
function keepLooking(life: Lifetime, ports: Ports, webhook: Webhook, type: string): void {
  const { signal } = life;
  async function look(unlessWithinMs: number): Promise<void> {
    try {
      await ports.store.cells.expire(ports.clock.nowMs());
      await fetchMissed(ports, webhook, { type, unlessWithinMs, signal });
    } catch (error) {
      if (signal.aborted) return;
      // Any other error's words might quote an event.
      const why = error instanceof Refusal ? ` ${error.message}` : '';
      log('warn', `Missed events could not be fetched.${why}`, {
        ...errorFields(error),
        connection: webhook.name,
      });
    }
  }
  void look(0).then(() => life.every(LOOK_EVERY_MS, () => look(LOOK_EVERY_MS / 2)));
}

async function readTopic(
  life: Lifetime,
  { root, config, host }: Site,
  ports: Ports,
  {
    name,
    connection,
    rules,
  }: { name: string; connection: Settings<'kafka'>; rules: readonly EventRule[] },
): Promise<void> {
  const [place, { from }] = [`connections.${name}`, connection];
  const { settings, ...named } = sourceOf(config, name, connection);
  const { topic, group } = resolveSettings(place, named, host.env);

  const bus = await openKafka(life, settings, { root, host, place, group, from });
  life.onClose('intake', () => bus.close());

  const limit = config.gateway.max_backlog;
  let backlog = await ports.store.journals.countRunning(limit);
  life.every(
    COUNT_EVERY_MS,
    async () => (backlog = await ports.store.journals.countRunning(limit)),
  );
  async function room(): Promise<void> {
    while (backlog >= limit && !life.signal.aborted) await sleep(COUNT_EVERY_MS);
    backlog += 1;
  }
  await startKafkaConnection(ports, { name, rules, bus, topic, room });
  reportLag(life, bus, topic, { topic, connection: name });
}
