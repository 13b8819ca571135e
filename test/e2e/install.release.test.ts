import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import {
  INSTALL_LIMIT_MB,
  installedMegabytes,
  packBuild,
  succeed,
  tarballIn,
} from '../support/install.ts';
import { ROOT } from '../support/project.ts';
import { givenFolder } from './given.ts';
import { expectDecidesOnTheLocalModel, givenInstalled } from './installed.ts';

async function freshClone() {
  const { dir } = givenFolder();
  await succeed(dir, 'git', 'clone', '--quiet', ROOT, '.');
  return dir;
}

it('decides the sample tickets with `npm start` alone, and installs from its tarball', async () => {
  const clone = await freshClone();
  const { stdout, stderr } = await succeed(clone, 'npm', 'start');
  expect(stdout.match(/^tickets.csv:\d+ .* committed /gm).length).toBeGreaterThan(6);
  expect(stdout).toMatch(/committed .*precedent/);
  expect(stdout).toMatch(/review .*handoff/);
  expect(stderr).toMatch(/12 tasks: .*\n.*[1-9]\d* model calls?/s);
  expect(stderr).toMatch(/console.*\n +npm start -- serve --project examples\/support\n/);

  await succeed(clone, 'npm', 'pack');
  await expectDecidesOnTheLocalModel(await givenInstalled(tarballIn(clone)));
});

it('installs from a git URL', async () => {
  const url = `git+${pathToFileURL(await freshClone()).href}`;
  const project = await givenInstalled('--allow-git=all', url);

  expect(installedMegabytes(project.dir)).toBeLessThanOrEqual(INSTALL_LIMIT_MB);
  await expectDecidesOnTheLocalModel(project);
});

it.runIf(process.platform === 'linux' && process.arch === 'x64' && !existsSync('/dev/dri'))(
  "finds the builds that the manual's GPU line installs, and still runs with no GPU",
  async () => {
    const project = await givenInstalled(await packBuild(givenFolder().dir));
    const version = manifest.devDependencies['node-llama-cpp'];
    await succeed(project.dir, 'npm', 'install', '--save-exact', `node-llama-cpp@${version}`);
    const bundled = './node_modules/interlock/dist/node_modules/node-llama-cpp';
    project.write({
      'gpus.mjs': `import { resolve } from 'node:path';
        import { getLlama } from '${bundled}/index.js';
        import { testBindingBinary } from '${bundled}/dist/bindings/utils/testBindingBinary.js';
        for (const gpu of ['cuda', 'vulkan']) await getLlama({ gpu, build: 'never' }).catch(() => {});
        const cpu = resolve('node_modules/@node-llama-cpp/linux-x64/bins/linux-x64/llama-addon.node');
        console.log(await testBindingBinary(cpu, undefined, false));`,
    });

    const { stdout, stderr } = await succeed(project.dir, 'node', 'gpus.mjs');

    // Only a build that was found is tried, by a probe that passes one that fits the machine.
    expect(stderr).toMatch(/CUDA support is not compatible.*Vulkan support is not compatible/s);
    expect(stdout).toBe('true\n');
    await expectDecidesOnTheLocalModel(project);
  },
);
