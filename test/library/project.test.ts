import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@interlock/sdk';
import { expect, it, onTestFinished } from 'vitest';
import { createInterlock, defineScene, z } from '../../dist/index.js';
import { scriptedModel } from '../../dist/testing.js';
import { BILLING, given, serve } from '../e2e/given.ts';
import { launch, ROOT, TRIAGE } from '../support/project.ts';

const sceneWith = (faults) => `
  import { defineScene, z } from 'interlock';
  const FAULTS: string[] = ${JSON.stringify(faults)};
  export default defineScene({
    name: 'coded', description: 'A ticket.', sop: 'Pick the queue.', model: 'main',
    actions: { triage: {
      risk: 'low', args: z.object({ queue: z.string() }), checks: [{ run: () => FAULTS, on_fail: 'reject' }],
    } },
  });`;
const CODED = 'scenes/coded/scene.ts';

it('runs, evaluates and replays a scene.ts, and opens the project in a program', async () => {
  const evals = JSON.stringify({ input: { text: 'Hi.' }, expect: JSON.parse(BILLING) });
  const project = await given({
    files: { [CODED]: sceneWith([]), 'scenes/coded/evals.jsonl': evals },
  });

  expect(await project.decide([{}], '--scene', 'coded')).toMatchObject([{ status: 'committed' }]);
  const ended = await Promise.all(
    [['replay'], ['eval', 'coded']].map((words) => project.run(words)),
  );
  expect(ended).toMatchObject([{ code: 0 }, { code: 0 }]);

  const main = scriptedModel([{ action: 'triage', args: { queue: 'shipping' } }]);
  const app = await createInterlock({ project: project.dir, models: { main } });
  onTestFinished(() => app.close());
  expect(await app.get('stdin:1')).toMatchObject({ args: { queue: 'billing' } });
  expect(await app.decide('coded', {})).toMatchObject({ args: { queue: 'shipping' } });
});

it("uses a program's own copy of a project's scene, under the version that its file has", async () => {
  const project = await given({ files: { [CODED]: sceneWith([]) } });
  const version = (await project.run(['deploy', '--json'])).lines[0].scenes.coded;
  const faults = [];
  const coded = defineScene({
    ...{ name: 'coded', description: 'A ticket.', sop: 'Pick the queue.', model: 'main' },
    actions: {
      triage: {
        risk: 'low',
        args: z.object({ queue: z.string() }),
        checks: [{ run: () => faults, on_fail: 'reject' }],
      },
    },
  });
  const app = await createInterlock({ project: project.dir, scenes: [coded] });
  onTestFinished(() => app.close());
  faults.push('Blocked since.');

  expect(await app.decide(coded, {})).toMatchObject({ status: 'rejected' });
  expect(await app.scenes()).toMatchObject([{ name: 'coded', version }, { name: 'triage' }]);
});

it('lets no server judge a deployed scene by older code', async () => {
  const project = await given({ files: { [CODED]: sceneWith([]) } });
  const client = createClient(await serve(project));
  project.write({ [CODED]: sceneWith(['No.']) });
  expect((await project.run(['deploy'])).stdout).toMatch(/\n"coded" is changed\.\n$/);

  expect(await client.submit({ scene: 'coded', input: {} }, { waitSeconds: 20 })).toMatchObject({
    status: 'review',
    detail: expect.stringContaining('Restart it'),
  });
});

it.each([
  [{ [CODED]: 'export default {' }, 'does not load'],
  [{ [CODED]: sceneWith([]).replace("'coded'", "'other'") }, 'with the name "coded"'],
  [{ [CODED]: sceneWith([]), 'scenes/coded/scene.yaml': TRIAGE }, 'Keep one of the two'],
])('has `check` report a scene.ts that is wrong', async (files, words) => {
  expect(await (await given({ files })).run(['check'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(words),
  });
});

it('ends a command and a program although a plugin holds timers, a server and programs', async () => {
  const project = await given({
    scene: { actions: { triage: { ...TRIAGE.actions.triage, checks: [{ use: 'holding' }] } } },
  });
  const models = JSON.parse(readFileSync(join(project.dir, 'interlock.yaml'))).models;
  project.write({
    'interlock.yaml': { models, plugins: ['holding.ts'] },
    // Each program shares the command's output, so that it is not closed while one lives.
    'holding.ts': `
      import { spawn } from 'node:child_process';
      import { createServer } from 'node:net';
      import { defineCheck } from 'interlock';
      const start = () => spawn('sleep', ['60'], { stdio: 'inherit' });
      setInterval(() => {}, 1_000);
      (function tick() { setTimeout(tick, 5); })();
      createServer().listen(0, '127.0.0.1');
      start();
      let late;
      export const holding = defineCheck({
        name: 'holding',
        run: () => ((late ??= start()), []),
        close: () => process.env.TIDY && late?.kill(),
      });`,
    'app.mjs': `
      import { createInterlock } from '${join(ROOT, 'dist/index.js')}';
      const app = await createInterlock({ project: '.', store: 'memory' });
      const { status } = await app.decide('triage', {});
      await app.close();
      process.exitCode = status === 'committed' && process.listenerCount('SIGINT') === 0 ? 0 : 1;`,
  });

  const program = launch(process.execPath, ['app.mjs'], { cwd: project.dir, env: { TIDY: '1' } });
  expect(
    await Promise.all([project.run(['check']), project.decide([{}]), program.ended]),
  ).toMatchObject([{ code: 0 }, [{ status: 'committed' }], { code: 0, stdout: '', stderr: '' }]);
});
