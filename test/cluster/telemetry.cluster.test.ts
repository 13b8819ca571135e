import { Client, credentials, Metadata } from '@grpc/grpc-js';
import { rpc } from '@interlock/wire';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { sharedServers } from '../stack/shared.ts';
import { createCluster, SERVICES, TOKEN, until } from '../support/cluster.ts';
import { rootsOf, startCollector, totalOf, traceOf } from '../support/otlp.ts';
import { onStub, triageFiles } from '../support/project.ts';
import { ordersCsv, REFUND, REFUND_SCENE, startShop } from '../support/refunds.ts';
import { answer, inputOf, startStubModel } from '../support/stub-model.ts';
import { metricsIn, promtool, QUERIES } from '../telemetry/prometheus.ts';

const PRIVATE = /Rumpelstiltskin|Refunds above|Too much|4242\.5|sk-a-model-key|a-token-for-tests/;
const CALLER = { traceId: '1'.repeat(32), spanId: '2'.repeat(16) };
const authorization = `Bearer ${TOKEN}`;
const servers = sharedServers();
let stub, shop, collector, cluster, env;

const gateway = () => cluster.replicasOf('gateway')[0];
const input = (id, order, amount = 10) => ({ id, order, amount, text: 'I am Rumpelstiltskin.' });
const post = (body, headers) =>
  fetch(`${gateway().url}/v1/tasks?wait=30`, {
    method: 'POST',
    headers: { authorization, ...headers },
    body: JSON.stringify(body),
  }).then((response) => response.json());

/** Waits until the task's last step has been exported, and all that led to it. */
async function wholeTrace(taskId) {
  const has = (name) =>
    collector.spans.some(
      (span) => span.name.endsWith(name) && span.attributes['interlock.task.id'] === taskId,
    );
  const isWhole = () =>
    has('submit task') && has('.effects') && rootsOf(traceOf(collector, taskId)).length === 1;
  await until(`the trace of ${taskId} is connected`, isWhole, 20_000);
  return traceOf(collector, taskId);
}

beforeAll(async () => {
  [shop, collector] = [await startShop(), await startCollector()];
  // Each seat asks too much at first.
  stub = await startStubModel((request) => ({
    content: answer('refund', {
      amount: request.messages.length === 2 ? 4242.5 : inputOf(request).amount,
    }),
    usage: { prompt_tokens: 100, completion_tokens: 10 },
  }));
  const checks = [...REFUND.checks, { that: 'args.amount < 1000', else: 'Too much.' }];
  const model = onStub(stub, { api_key: 'sk-a-model-key', price: { input: 1, output: 2 } });
  const files = triageFiles(model, { ...REFUND_SCENE, actions: { refund: { ...REFUND, checks } } });
  files['interlock.yaml'].connections = { shop: { type: 'http', url: shop.url } };
  cluster = await createCluster(servers, { ...files, 'orders.csv': ordersCsv(4) });
  await Promise.all([
    cluster.run(['load', 'orders', 'orders.csv', '--key', 'id']),
    cluster.run(['deploy']),
  ]);
  env = { ...collector.env, OTEL_BSP_SCHEDULE_DELAY: '100' };
  await Promise.all(SERVICES.map((service) => cluster.serve(service, { env })));
});

afterAll(async () => {
  await cluster?.stop();
  for (const each of [stub, shop, collector]) each?.close();
});

it("continues a caller's trace through seven processes, to the effect's receiver", async () => {
  const traceparent = `00-${CALLER.traceId}-${CALLER.spanId}-01`;
  const task = await post({ id: 'a', input: input('a', 'o0') }, { traceparent });
  expect(task.status).toBe('committed');

  // No other span hangs from the model zone's, so those are waited for by number.
  const exported = (name) => collector.spans.filter((span) => span.name.includes(name)).length;
  await until(
    'inference has exported',
    () => exported(`process ${cluster.name}.prompts`) === stub.calls,
  );
  const trace = await wholeTrace('a');
  const named = (words) => trace.filter(({ name }) => name.includes(words));
  expect(rootsOf(trace)).toMatchObject([
    { name: 'POST /v1/tasks', traceId: CALLER.traceId, parentSpanId: CALLER.spanId },
  ]);
  expect(collector.spans).toHaveLength(trace.length);
  expect(new Set(trace.map(({ service }) => service))).toEqual(
    new Set(SERVICES.map((service) => `interlock-${service}`)),
  );

  const verdicts = named(`process ${cluster.name}.proposals.main`).map(({ attributes }) =>
    ['seat', 'turn', 'verdict.standing'].map((name) => attributes[`interlock.${name}`]).join(),
  );
  expect(verdicts.sort()).toEqual(['1,1,retry', '1,2,valid', '2,1,retry', '2,2,valid']);
  expect(named('chat stub')).toHaveLength(4);
  expect(named('chat stub')[0].attributes).toMatchObject({
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': 'openai',
    'gen_ai.usage.input_tokens': 100,
    'gen_ai.response.finish_reasons': ['stop'],
  });
  expect(named(`process ${cluster.name}.tasks`)[0].attributes).toMatchObject({
    'messaging.system.name': 'kafka',
    'messaging.consumer.group.name': `${cluster.name}.tasks`,
    'kafka.offset': 0,
  });
  const [effect] = named('effect call shop');
  expect(shop.requests[0].headers.traceparent).toBe(`00-${CALLER.traceId}-${effect.spanId}-01`);
});

it('has metrics that promtool accepts in every service, and all that the dashboard needs', async () => {
  const held = await post({ id: 'held', input: input('held', 'o1', 99) });
  expect(held.reason).toBe('needs_approval');
  await post({ id: 'held', input: {} });
  const scrape = (service) =>
    fetch(`${cluster.replicasOf(service)[0].url}/metrics`).then((response) => response.text());
  const queued = async () => totalOf(await scrape('gateway'), 'interlock_review_queue_age_seconds');
  await until('the queue is reported', async () => (await queued()) > 0);

  const texts = await Promise.all(SERVICES.map(scrape));
  for (const stdin of texts)
    expect(await promtool(['check', 'metrics'], { stdin })).toEqual({ code: 0, said: '' });
  const all = texts.join('');
  const missing = QUERIES.flatMap(metricsIn).filter((name) => totalOf(all, name) === undefined);
  expect(missing.filter((name) => !/_alerts_total|_parked_/.test(name))).toEqual([]);
  expect(totalOf(all, 'interlock_consumer_lag', { stage: 'router' })).toBeLessThanOrEqual(1);
  expect(totalOf(all, 'interlock_review_queue_tasks')).toBe(1);
  expect(totalOf(all, 'interlock_outcomes_total', { reason: 'needs_approval' })).toBe(1);
  expect(totalOf(all, 'interlock_failed_checks_total', { action: 'refund' })).toBe(4);
  expect(totalOf(all, 'interlock_tokens_total', { type: 'input' })).toBe(100 * stub.calls);
  expect(all).not.toMatch(PRIVATE);
});

it('keeps a gRPC call in one trace when the model zone exports nothing', async () => {
  await cluster.replicasOf('inference')[0].stop();
  await cluster.serve('inference');
  const client = new Client(`127.0.0.1:${gateway().port}`, credentials.createInsecure());
  const traceparent = `00-${'3'.repeat(32)}-${CALLER.spanId}-01`;
  const task = { id: 'b', scene: '', inputJson: JSON.stringify(input('b', 'o2')) };
  await new Promise((resolve, reject) =>
    client.makeUnaryRequest(
      '/interlock.v1.TaskService/SubmitTask',
      (request) => Buffer.from(rpc.SubmitTaskRequest.encode(request).finish()),
      (bytes) => bytes,
      { task, waitSeconds: 30 },
      Metadata.fromHttp2Headers({ authorization, traceparent }),
      (error) => (error ? reject(error) : resolve()),
    ),
  ).finally(() => client.close());

  const trace = await wholeTrace('b');
  expect(rootsOf(trace)).toMatchObject([
    { name: 'interlock.v1.TaskService/SubmitTask', traceId: '3'.repeat(32) },
  ]);
  expect(trace.map(({ service }) => service)).not.toContain('interlock-inference');
});

it('logs JSON with task and trace ids, flushes metrics at exit, and lets no text out', async () => {
  const ends = await Promise.all(SERVICES.map((name) => cluster.replicasOf(name)[0].stop()));

  expect(ends.map(({ code, lines }) => [code, lines.length])).toEqual(SERVICES.map(() => [0, 1]));
  const logs = ends.map(({ stderr }) => stderr).join('');
  expect(logs.trim().split('\n').map(JSON.parse)).toContainEqual(
    expect.objectContaining({
      service: 'interlock-committer',
      task_id: 'a',
      trace_id: CALLER.traceId,
      status: 'committed',
    }),
  );
  expect(collector.metrics.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      'interlock.cost',
      'interlock.consumer.lag',
      'gen_ai.client.token.usage',
    ]),
  );
  expect(logs + collector.requests.map(({ body }) => body).join()).not.toMatch(PRIVATE);
  expect(cluster.crashes).toEqual([]);
});
