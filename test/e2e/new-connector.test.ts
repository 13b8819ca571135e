import { createHmac } from 'node:crypto';
import { appendFileSync, cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { givenServer, replies } from '../../packages/connectors/src/http/testing/server.ts';
import { launch, onStub, ROOT, TRIAGE } from '../support/project.ts';
import { given, givenFolder, serve } from './given.ts';

const CONNECTORS = 'packages/connectors/src';
const EXAMPLE = join(ROOT, CONNECTORS, 'testing/tinydesk');

/** Builds a copy of the product with one more folder, and one more line in the registry. */
async function commandWithTinydesk() {
  const { dir, write } = givenFolder();
  const filter = (path) => basename(path) !== 'node_modules' && !path.includes('.test.');
  for (const part of ['packages', 'services', 'scripts', 'proto', 'package.json', 'tsconfig.json'])
    cpSync(join(ROOT, part), join(dir, part), { recursive: true, filter });
  symlinkSync(join(ROOT, 'node_modules'), join(dir, 'node_modules'));

  for (const file of readdirSync(EXAMPLE)) {
    const source = readFileSync(join(EXAMPLE, file), 'utf8').replaceAll("'../../", "'../");
    write({ [`${CONNECTORS}/tinydesk/${file}`]: source });
  }
  const line = "export { tinydesk } from './tinydesk/settings.ts';\n";
  appendFileSync(join(dir, CONNECTORS, 'registry.ts'), line);

  const built = await launch(process.execPath, ['scripts/build-bundles.js'], { cwd: dir }).ended;
  expect(built.code, built.stderr).toBe(0);
  return join(dir, 'dist/interlock.js');
}

it('takes a new help desk by one folder and one line', { timeout: 90_000 }, async () => {
  const command = await commandWithTinydesk();
  const desk = await givenServer(replies(200, '{"text": "I was charged twice."}'));
  const project = await given();
  const start = (args) => launch(process.execPath, [command, ...args], { cwd: project.dir });
  const connection = { type: 'tinydesk', url: desk.url, webhook_secret: 'key', scene: 'triage' };
  const sceneWith = (number) => ({
    ...TRIAGE,
    facts: { case: { call: 'desk', read: 'case', with: { number } } },
    actions: {
      triage: {
        ...TRIAGE.actions.triage,
        effects: [{ call: 'desk', do: 'move-case', with: { number, queue: '{{ args.queue }}' } }],
      },
    },
  });
  project.write({
    'interlock.yaml': { models: { main: onStub(project.stub) }, connections: { desk: connection } },
    'scenes/triage/scene.yaml': sceneWith('seven'),
  });
  const checked = await start(['check']).ended;
  expect(checked.stdout + checked.stderr).toContain(`"number" is not valid. Write a number.`);

  project.write({ 'scenes/triage/scene.yaml': sceneWith('{{ input.number }}') });
  expect((await start(['doctor', 'committer']).ended).stdout).toContain('Tinydesk answers.');

  const { url } = await serve({ start });
  const body = '{"number": 7}';
  const deliver = (key) => {
    const signature = createHmac('sha256', key).update(body).digest('hex');
    const headers = { 'x-tinydesk-signature': signature };
    return fetch(`${url}/v1/webhooks/desk`, { method: 'POST', headers, body });
  };
  expect((await deliver('wrong')).status).toBe(401);
  expect(await (await deliver('key')).json()).toEqual({ result: 'stored', id: 'desk:case-7' });

  await vi.waitUntil(() => desk.heard.at(-1).method === 'PUT', { timeout: 30_000 });
  expect(desk.heard.at(-1)).toMatchObject({ url: '/cases/7', body: '{"queue":"billing"}' });
  expect(JSON.stringify(project.stub.requests.at(-1))).toContain('I was charged twice.');
  expect(await (await fetch(`${url}/openapi.json`)).text()).toContain('x-tinydesk-signature');
});
