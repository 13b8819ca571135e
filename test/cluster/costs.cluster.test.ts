import { expect, it, onTestFinished } from 'vitest';
import { sharedServers } from '../stack/shared.ts';
import { createCluster, until } from '../support/cluster.ts';
import { jsonLines, onStub, triageFiles } from '../support/project.ts';
import { answer, startStubModel } from '../support/stub-model.ts';

it('shares one cache, one budget and one count of tasks among replicas', async () => {
  const stub = await startStubModel(() => ({
    content: answer('triage', { queue: 'billing' }),
    usage: { prompt_tokens: 90, completion_tokens: 10 },
  }));
  const scene = { cache: '1h', budget: { tokens: 3_000, per: '365d' }, spot_checks: 0.2 };
  const cluster = await createCluster(sharedServers(), {
    ...triageFiles(onStub(stub), scene),
    'in.jsonl': jsonLines(Array.from({ length: 130 }, (_, id) => ({ id, text: `No ${id % 65}` }))),
  });
  for (const close of [stub.close, cluster.stop]) onTestFinished(close);
  await Promise.all([cluster.serveAll(), cluster.serve('context'), cluster.serve('validator')]);

  const { lines } = await cluster.run(['run', 'in.jsonl', '--json']);

  expect([stub.calls, lines.filter(({ reason }) => reason === 'over_budget').length]).toEqual([
    30, 70,
  ]);
  const health = async () => (await cluster.run(['health', '--json'])).lines[0];
  await until('every task is counted', async () => (await health()).spot_checks.tasks === 130);
  expect((await health()).budget).toMatchObject({ tokens: { spent: 3_000 }, exhausted: true });
  const [{ url }] = cluster.replicasOf('gateway');
  expect(await (await fetch(`${url}/metrics`)).text()).toContain(
    '{scene="triage",kind="budget"} 1\n',
  );
  expect(cluster.crashes).toEqual([]);
});
