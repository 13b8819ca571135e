import { ruleOn } from '../../packages/tasks/src/rule-on.ts';
import { submit } from '../../packages/tasks/src/intake.ts';
import { watchOutcomes } from '../../packages/tasks/src/outcomes.ts';
import { nudge } from '@interlock/runner';
import * as telemetry from '@interlock/telemetry';
import { encode, topics } from '@interlock/wire';
import { expect, it, onTestFinished, vi } from 'vitest';
import { anAnswer } from '../../packages/core/src/testing/given.ts';
import { givenServices, tag, tagging } from '../production/given.ts';
import { rootsOf, startCollector, totalOf, traceOf } from '../support/otlp.ts';
import { metricsIn, QUERIES, read } from './prometheus.ts';

const { METRICS, scrape } = telemetry;
const STRANGER = { traceId: 'a'.repeat(32), spanId: 'b'.repeat(16), traceFlags: 1 };
const NO_SALES = { that: 'args.queue != "sales"', else: 'Not {{ args.queue }}.' };

async function givenTelemetry() {
  const collector = await startCollector();
  for (const [name, value] of Object.entries(collector.env)) vi.stubEnv(name, value);
  const options = { service: 'test', version: '0', isScraped: true, warn: expect.unreachable };
  const stop = await telemetry.startTelemetry({ ...options, env: process.env });
  let stopped;
  const flush = () => (stopped ??= stop());
  onTestFinished(() => flush().then(collector.close).then(vi.unstubAllEnvs));
  return { collector, flush };
}

it('counts what a trial costs, and nothing of what becomes of it', async () => {
  await givenTelemetry();
  const script = () => ({ text: tag(), inputTokens: 40, outputTokens: 10 });
  const { ports } = await givenServices({ script });
  const { task } = await submit(ports, { id: 'a', key: 'a', input: {}, trial: true });
  const hasStopped = async () => (await ports.store.journals.stopped([task.id])).length > 0;
  await vi.waitUntil(hasStopped, 20_000);

  const text = await scrape();
  expect(totalOf(text, 'interlock_tokens_total')).toBe(50);
  expect(text).not.toMatch(/interlock_\w*(outcomes|verdicts|submitted|task_duration)/);
});

it('counts outcomes, failed checks and cost once, however often a message comes', async () => {
  await givenTelemetry();
  const { ports, decide } = await givenServices({
    scene: {
      checks: [{ that: 'input.text != "spam"', on_fail: 'reject' }],
      actions: { tag: tagging('low', { checks: [NO_SALES] }) },
    },
    model: { price: { input: 1, output: 2 } },
    script: (_, messages) => ({
      text: tag({ queue: messages.length === 2 ? 'sales' : 'billing' }),
      inputTokens: 40,
      outputTokens: 10,
    }),
  });
  const { publish } = ports.bus;
  // Each copy races the first, or follows it.
  for (const topic of ['tasks', 'proposals.main', 'verdicts', 'tallies'])
    await ports.bus.watch(topic, (envelope) => {
      if (envelope.position === undefined) void publish(topic, { ...envelope, position: 'again' });
    });

  await decide({ text: 'hello' });
  await decide({ text: 'spam' });
  await vi.waitUntil(async () => (await ports.bus.lag('tallies')) === 0, 20_000);

  const text = await scrape();
  const total = (name, labels) => totalOf(text, `interlock_${name}_total`, labels);
  expect(total('outcomes', { status: 'committed', decided_by: 'model' })).toBe(1);
  expect(total('outcomes', { status: 'rejected', reason: 'check_failed' })).toBe(1);
  expect(total('failed_checks', { action: 'tag', check: 'rule' })).toBe(1);
  expect(total('failed_checks', { action: '', check: 'rule' })).toBe(1);
  expect(total('tokens', { type: 'output' })).toBe(20);
  expect(total('cost')).toBeCloseTo(120 / 1e6, 12);
  const handled = totalOf(text, 'messaging_process_duration_seconds_count', { stage: 'validator' });
  expect(handled).toBeGreaterThanOrEqual(4);
  expect(text).not.toMatch(/sales|hello|t1/);
});

it("takes an answer's parent from the journal, whatever the model zone's headers say", async () => {
  const { collector, flush } = await givenTelemetry();
  const { ports, decide } = await givenServices({ script: () => stopped.then(() => tag()) });
  await ports.bus.watch('prompts.main', ({ value }) => {
    const { taskId, nonce } = topics.prompts('main').codec.decode(value);
    void ports.bus.publish('proposals.main', {
      key: taskId,
      value: encode(topics.proposals('main').codec, { taskId, nonce, answer: anAnswer(tag()) }),
      headers: { traceparent: `00-${STRANGER.traceId}-${STRANGER.spanId}-00` },
    });
  });

  const stopped = decide({ text: 'hello' });
  await stopped;
  await ports.bus.close();
  await flush();

  const named = (name) => collector.spans.find((span) => span.name === name);
  expect(named('process proposals.main').parentSpanId).toBe(named('process turns').spanId);
  expect(rootsOf(collector.spans)).toHaveLength(1);
  expect(JSON.stringify(collector.spans)).not.toContain(STRANGER.traceId);
});

it("puts a sweep's step and a later ruling in the task's trace, linked to the reviewer's", async () => {
  const { collector, flush } = await givenTelemetry();
  const { ports, decide } = await givenServices({
    scene: { mode: 'review' },
  });
  const { id } = await decide({ text: 'hello' });
  await nudge(ports.bus, 'voter', id);
  const outcomes = await watchOutcomes(ports);
  await telemetry.inSpan(
    () => ({ name: 'request', parent: STRANGER }),
    () => ruleOn({ ...ports, outcomes }, id, { ruling: 'approve', by: 'ana' }),
  );
  outcomes.close();
  await ports.bus.close();
  await flush();

  const trace = traceOf(collector, id);
  const [root] = rootsOf(trace);
  expect(rootsOf(collector.spans).map(({ name }) => name)).toEqual(['submit task', 'request']);
  expect(trace.filter(({ parentSpanId }) => parentSpanId === root.spanId)).toMatchObject([
    { name: 'send tasks' },
    { name: 'process verdicts' },
    { name: 'rule on task', links: [{ traceId: STRANGER.traceId }] },
  ]);
  expect(trace.flatMap(({ attributes }) => attributes['interlock.status'] ?? [])).toEqual([
    'review',
    'committed',
  ]);
});

it('has every metric that the dashboard and the rules name, and documents each', async () => {
  await givenTelemetry();
  for (const metric of Object.values(METRICS)) {
    if (metric.kind === 'gauge') telemetry.observe(metric, {}, () => 1);
    else telemetry.count(metric, {});
  }

  const text = await scrape();

  const [wanted, manual] = [QUERIES.flatMap(metricsIn), read('docs/observability.md')];
  expect(wanted.length).toBeGreaterThan(30);
  expect(wanted.filter((name) => totalOf(text, name) === undefined)).toEqual([]);
  expect(text.match(/(?<=# TYPE )\w+/g).filter((name) => !manual.includes(name))).toEqual([]);
});

it('leaves out a gauge that can no longer be read', async () => {
  await givenTelemetry();
  let reading = 7;
  telemetry.observe(METRICS.reviewQueue, {}, () => reading);
  const look = async () => totalOf(await scrape(), 'interlock_review_queue_tasks');

  expect([await look(), await look()]).toEqual([7, 7]);
  reading = undefined;
  expect(await look()).toBeUndefined();
});
