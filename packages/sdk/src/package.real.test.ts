import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const ROOT = join(import.meta.dirname, '../../..');

const USE = `
import * as interlock from 'interlock';

export async function typed(client: interlock.Client): Promise<string> {
  const task: interlock.Task = await client.submit({ input: {} }, { waitSeconds: 1 });
  // @ts-expect-error There is no such status.
  client.list({ status: 'done' });
  for await (const { id } of client.outcomes()) return id;
  return task.status;
}
console.log(Object.keys(interlock).join());
`;

it('gives a user of the tarball the public names and their types, and nothing else', () => {
  const dir = mkdtempSync(join(tmpdir(), 'interlock-sdk-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const installed = join(dir, 'node_modules/interlock');
  mkdirSync(installed, { recursive: true });
  execFileSync('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', dir], {
    cwd: ROOT,
  });
  const tarball = readdirSync(dir).find((name) => name.endsWith('.tgz'));
  execFileSync('tar', ['-xf', join(dir, tarball), '-C', installed, '--strip-components=1']);
  symlinkSync(join(ROOT, 'node_modules'), join(installed, 'node_modules'));
  writeFileSync(join(dir, 'use.mts'), USE);

  const node = (...args) => spawnSync(process.execPath, args, { cwd: dir, encoding: 'utf8' });
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  expect(node(tsc, '--strict', '--module', 'nodenext', 'use.mts')).toMatchObject({
    status: 0,
    stdout: '',
  });
  expect(node('use.mjs').stdout).toBe(
    'InterlockError,createClient,createInterlock,defineCheck,defineEffect,defineMerge,defineScene,defineTableFunction,defineTableOperation,defineTool,z\n',
  );
});
