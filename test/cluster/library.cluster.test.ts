import { createClient } from '@interlock/sdk';
import { expect, it, onTestFinished } from 'vitest';
import { createInterlock } from '../../dist/index.js';
import { sharedServers } from '../stack/shared.ts';
import { createCluster, TOKEN } from '../support/cluster.ts';
import { onStub } from '../support/project.ts';
import { answer, startStubModel } from '../support/stub-model.ts';

const SCENE = `
  import { defineScene, z } from 'interlock';
  export default defineScene({
    name: 'triage', description: 'A ticket.', sop: 'Pick the queue.', model: 'main',
    facts: { wanted: () => 'shipping' },
    actions: { file: {
      risk: 'low',
      args: z.object({ queue: z.string() }),
      checks: [({ args, facts }) => (args.queue === facts.wanted ? [] : ['Not that queue.'])],
      effects: [() => undefined],
    } },
  });`;

it('decides a scene in code in a program that is a replica, and then in seven processes', async () => {
  const stub = await startStubModel(({ messages }) =>
    answer('file', { queue: messages.length === 2 ? 'billing' : 'shipping' }),
  );
  onTestFinished(stub.close);
  const cluster = await createCluster(sharedServers(), {
    'interlock.yaml': { models: { main: onStub(stub) } },
    'scenes/triage/scene.ts': SCENE,
  });
  onTestFinished(cluster.stop);
  const decided = { status: 'committed', args: { queue: 'shipping' }, attempts: 2 };

  const app = await createInterlock({ project: cluster.dir });
  onTestFinished(() => app.close());
  expect(await app.decide('triage', {})).toMatchObject({
    ...decided,
    effects: [{ status: 'delivered' }],
  });
  await app.close();

  cluster.write({ 'scenes/triage/scene.ts': SCENE.replace('Pick', 'Choose') });
  expect((await cluster.run(['deploy'])).stdout).toContain('"triage" is changed');
  await cluster.serveAll();
  const client = createClient({ url: cluster.replicasOf('gateway')[0].url, token: TOKEN });
  expect(await client.submit({ input: {} }, { waitSeconds: 60 })).toMatchObject(decided);
  expect((await cluster.run(['replay', '--json'])).lines).toMatchObject([
    { result: 'ok' },
    { result: 'ok' },
  ]);
});
