import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

const urlOf = (path) => JSON.stringify(new URL(`../../${path}`, import.meta.url));

it.each([
  ['leaves no signal handler behind', '', '0'],
  ["keeps the program's own", "await import('proper-lockfile');", '1'],
])('loading the bundled node-llama-cpp %s', async (_, before, handlers) => {
  const script = `${before}
    (await import(${urlOf('packages/models/src/hub/lock.ts')})).loadLockfile();
    await import(${urlOf('dist/node_modules/node-llama-cpp/index.js')});
    process.stdout.write(String(process.listenerCount('SIGHUP')));`;
  const flags = ['--import', 'tsx', '--input-type', 'module', '-e', script];

  expect((await promisify(execFile)(process.execPath, flags)).stdout).toBe(handlers);
});
