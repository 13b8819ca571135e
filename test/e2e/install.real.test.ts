import { cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { INSTALL_LIMIT_MB, installedMegabytes, packBuild, succeed } from '../support/install.ts';
import { ROOT } from '../support/project.ts';
import { givenFolder } from './given.ts';
import { expectDecidesOnTheLocalModel, givenInstalled } from './installed.ts';

const IMPORTS = Object.entries(manifest.exports)
  .filter(([, target]) => typeof target === 'object')
  .map(([key]) => `await import('interlock${key.slice(1)}');`);

it('installs small with no install script, imports no native module, and decides tickets', async () => {
  const project = await givenInstalled('--ignore-scripts', await packBuild(givenFolder().dir));
  project.write({
    'natives.mjs': `const natives = () =>
        process.report.getReport().sharedObjects.filter((path) => path.endsWith('.node'));
      ${IMPORTS.join('\n')}
      console.log(JSON.stringify(natives()));
      await import('libsql');
      console.log(JSON.stringify(natives()));`,
  });

  const { lines } = await succeed(project.dir, 'node', 'natives.mjs');

  expect(lines).toEqual([[], [expect.stringContaining('libsql')]]);
  expect(installedMegabytes(project.dir)).toBeLessThanOrEqual(INSTALL_LIMIT_MB);
  await expectDecidesOnTheLocalModel(project);
  await expectExampleAppPasses(project);
});

/** Its tools are this checkout's, which spares a second install. */
async function expectExampleAppPasses({ dir, write }) {
  cpSync(join(ROOT, 'test/example-app'), dir, { recursive: true });
  write({ 'package.json': { type: 'module' } });
  mkdirSync(join(dir, 'node_modules/@types'), { recursive: true });
  for (const tool of ['vitest', 'typescript', '@types/node']) {
    const link = join(dir, 'node_modules', tool);
    if (!existsSync(link)) symlinkSync(join(ROOT, 'node_modules', tool), link);
  }
  await succeed(dir, 'node', 'node_modules/typescript/bin/tsc');
  const { stdout } = await succeed(dir, 'node', 'node_modules/vitest/vitest.mjs', 'run');
  expect(stdout).toContain('3 passed');
}
