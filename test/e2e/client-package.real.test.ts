import { join } from 'node:path';
import { expect, it } from 'vitest';
import { installedMegabytes, megabytesByPackage, succeed, tarballIn } from '../support/install.ts';
import { ROOT } from '../support/project.ts';
import { given, givenFolder, serve } from './given.ts';

const USE = `
import * as exported from 'interlock-client';
import { createClient, InterlockError, type Queue, type Task } from 'interlock-client';
import { url, token } from './server.mjs';

const client = createClient({ url, token });
const task: Task = await client.submit({ input: { text: 'Charged twice.' } }, { waitSeconds: 20 });
// @ts-expect-error There is no such status.
const wrong = (): Promise<unknown> => client.list({ status: 'done' });
const missing = await client.get('none').catch((error: unknown) => error);

console.log(JSON.stringify([Object.keys(exported), task.args, missing instanceof InterlockError]));
`;

it('packs the client alone, which installs small, type-checks and talks to a server', async () => {
  const { url, token } = await serve(await given());
  const { dir } = givenFolder({
    'package.json': { private: true },
    'server.mts': `export const { url, token } = ${JSON.stringify({ url, token })};`,
    'use.mts': USE,
  });

  await succeed(dir, 'node', join(ROOT, 'scripts/pack-client.js'));
  await succeed(dir, 'npm', 'install', '--offline', tarballIn(dir));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  await succeed(dir, 'node', tsc, '--strict', '--module', 'nodenext', 'use.mts');

  expect([...megabytesByPackage(dir).keys()]).toEqual(['interlock-client']);
  expect(installedMegabytes(dir)).toBeLessThan(1);
  expect((await succeed(dir, 'node', 'use.mjs')).lines).toEqual([
    [['InterlockError', 'createClient'], { queue: 'billing' }, true],
  ]);
});
