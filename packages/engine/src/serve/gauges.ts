import { stageOf, type Bus } from '@interlock/bus';
import type { Ports } from '@interlock/runner';
import { METRICS, observe, type Metric } from '@interlock/telemetry';
import { topicNames } from '@interlock/wire';
import type { Lifetime } from '@interlock/base/lifetime';

const READ_EVERY_MS = 10_000;
/** An older reading is left out, so that an outage does not look like a healthy system. */
const FRESH_MS = 3 * READ_EVERY_MS;
/** Counting stops here, since it walks an index. */
const MOST_TASKS = 100_000;

/** What holds for the whole project. The gateway reads it, since a service that is down cannot. */
export function reportQueues(
  life: Lifetime,
  { bus, store: { journals }, clock }: Ports,
  pools: readonly string[],
): void {
  for (const topic of topicNames(pools, [])) {
    const stage = stageOf(topic);
    if (stage !== undefined) reportLag(life, bus, topic, { topic, stage });
  }
  poll(life, METRICS.running, {}, () => journals.countRunning(MOST_TASKS));
  poll(life, METRICS.reviewQueue, {}, () => journals.countInReview(MOST_TASKS));
  poll(life, METRICS.reviewAge, {}, async () => {
    const [oldest] = (await journals.list({ status: 'review', limit: 1 })).ids;
    const [submitted] = oldest === undefined ? [] : await journals.read(oldest);
    return submitted === undefined ? 0 : Math.max(0, clock.nowMs() - submitted.atMs) / 1_000;
  });
}

export function reportLag(
  life: Lifetime,
  bus: Bus,
  topic: string,
  labels: Record<string, string>,
): void {
  poll(life, METRICS.lag, labels, () => bus.lag(topic));
}

/** Read on a timer: a scrape needs no token, so it must not load the servers or wait for them. */
function poll(
  life: Lifetime,
  gauge: Metric<'gauge'>,
  labels: Record<string, string>,
  read: () => Promise<number>,
): void {
  let last = { value: 0, atMs: -Infinity };
  const refresh = (): Promise<unknown> =>
    read().then(
      (value) => (last = { value, atMs: performance.now() }),
      () => undefined,
    );
  void refresh();
  life.every(READ_EVERY_MS, refresh);
  observe(gauge, labels, () => (performance.now() - last.atMs < FRESH_MS ? last.value : undefined));
}
