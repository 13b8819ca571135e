import { createClient } from '@interlock/sdk';
import { expect, it, onTestFinished } from 'vitest';
import { sharedServers } from '../stack/shared.ts';
import { createCluster, TOKEN } from '../support/cluster.ts';
import { onStub, triageFiles } from '../support/project.ts';
import { ordersCsv, REFUND_SCENE, startShop } from '../support/refunds.ts';
import { answer, startStubModel } from '../support/stub-model.ts';

const PATIENCE = { timeout: 60_000 };

it('serves the console, runs a trial, and takes a lost task to its commit, across two gateways', async () => {
  const stub = await startStubModel(() => answer('refund', { amount: 10 }));
  const shop = await startShop();
  const files = {
    ...triageFiles(onStub(stub), { ...REFUND_SCENE, match: 'has(input.never)' }),
    'orders.csv': ordersCsv(1),
  };
  files['interlock.yaml'].connections = { shop: { type: 'http', url: shop.url } };
  const cluster = await createCluster(sharedServers(), files);
  for (const close of [stub.close, shop.close, cluster.stop]) onTestFinished(close);
  await cluster.run(['load', 'orders', 'orders.csv', '--key', 'id']);
  await cluster.run(['deploy']);
  await Promise.all([cluster.serveAll(), cluster.serve('gateway')]);
  const gateways = cluster.replicasOf('gateway');
  const [one, other] = gateways.map(({ url }) => createClient({ url, token: TOKEN }));
  const input = { id: 'a', order: 'o0', text: 'The kettle leaks.' };
  expect(await (await fetch(gateways[0].url)).text()).toContain('<title>Interlock</title>');

  expect(
    await one.submit({ scene: 'triage', input, trial: true }, { waitSeconds: 90 }),
  ).toMatchObject({
    status: 'committed',
    effects: [{ status: 'withheld' }, { status: 'withheld' }],
  });

  await one.submit({ id: 'a', input }, { waitSeconds: 90 });
  await one.viewing('a', true);
  expect(await other.queue()).toMatchObject({
    tasks: [{ id: 'a', reason: 'unsure_route', viewers: ['test'] }],
    counts: [{ count: 1 }],
  });
  expect(shop.requests).toEqual([]);

  await other.route('a', { scene: 'triage' });
  await expect.poll(() => shop.taken, PATIENCE).toMatchObject([{ order: 'o0' }]);
  await expect
    .poll(() => one.activity('triage', 3_600), PATIENCE)
    .toMatchObject({ totals: { tasks: 1 } });
  expect(await one.search('kettle')).toMatchObject([{ id: 'a', status: 'committed' }]);
  expect((await one.replay('a')).mismatch).toBeNull();
  expect(cluster.crashes).toEqual([]);
});
