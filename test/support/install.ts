import { lstatSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { launch, ROOT } from './project.ts';

/** The most that a plain install may take, as the sum of its files. */
export const INSTALL_LIMIT_MB = 400;

// A user's shell has none of the settings that `npm run` hands down.
const env = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^npm_(?!config_(registry|cache))|^INIT_CWD$/.test(name))
    .map((name) => [name, undefined]),
);

/** Runs a command as a user would type it, and throws if it fails. */
export async function succeed(cwd, command, ...args) {
  const result = await launch(command, args, { cwd, env }).ended;
  if (result.code === 0) return result;
  throw new Error(`${command} ${args.join(' ')} failed:\n${result.stdout}${result.stderr}`);
}

export const tarballIn = (dir) =>
  join(
    dir,
    readdirSync(dir).find((name) => name.endsWith('.tgz')),
  );

/** Packs the checkout into `dir` as it is built now, since other tests are running that build. */
export async function packBuild(dir) {
  await succeed(dir, 'npm', 'pack', ROOT, '--ignore-scripts');
  return tarballIn(dir);
}

/** The size of each package installed in `dir`. A nested one counts toward the one that holds it. */
export function megabytesByPackage(dir) {
  const folder = join(dir, 'node_modules');
  const sizes = new Map();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const [name] = /^(@[^/]+\/)?[^/]+/.exec(relative(folder, path));
    if (entry.isFile() && !name.startsWith('.'))
      sizes.set(name, (sizes.get(name) ?? 0) + lstatSync(path).size / 1e6);
  }
  return sizes;
}

export const installedMegabytes = (dir) =>
  [...megabytesByPackage(dir).values()].reduce((sum, each) => sum + each);
