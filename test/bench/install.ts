import { lstatSync } from 'node:fs';
import {
  INSTALL_LIMIT_MB,
  installedMegabytes,
  megabytesByPackage,
  packBuild,
  succeed,
} from '../support/install.ts';
import { createProject } from '../support/project.ts';
import { missesOf, rounded } from './figures.ts';

const LARGEST = 12;

/** Packs the build, and installs the tarball with npm in an empty project. */
export async function measure() {
  const { dir, remove } = createProject({ 'package.json': { private: true } });
  try {
    const tarball = await packBuild(dir);
    await succeed(dir, 'npm', 'install', tarball, '--no-audit');
    await succeed(dir, 'node_modules/.bin/interlock', 'init', 'shop');
    await succeed(dir, 'node_modules/.bin/interlock', 'check', '--project', 'shop');

    const sizes = [...megabytesByPackage(dir)].sort((a, b) => b[1] - a[1]);
    const figures = {
      tarball_mb: rounded(lstatSync(tarball).size / 1e6, 1),
      packages: sizes.length,
      installed_mb: rounded(installedMegabytes(dir), 1),
      largest_mb: Object.fromEntries(
        sizes.slice(0, LARGEST).map(([name, megabytes]) => [name, rounded(megabytes, 1)]),
      ),
    };
    const fits = figures.installed_mb <= INSTALL_LIMIT_MB;
    return { figures, misses: missesOf({ [`${INSTALL_LIMIT_MB} MB at most`]: fits }) };
  } finally {
    remove();
  }
}
