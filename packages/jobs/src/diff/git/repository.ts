import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDiff, type Listing, type Repository } from '@interlock/review';
import type { Checkout } from './checkout.ts';
import type { Range } from './range.ts';
import { bytesOf, lineOf, streamOf, type Git } from './run.ts';

const MAX_FILE_BYTES = 10 * 1_048_576;

/** These outrank a tree's own, which could hide a file from the diff or the build, or rewrite it. */
const ATTRIBUTES =
  '* !diff -export-ignore -export-subst -text -ident -filter !working-tree-encoding\n';

/** A range never moves. */
export interface LocalRepository extends Repository {
  list(): Promise<Listing>;
}

/** A range, read through an empty folder that the caller removes. */
export async function openRepository(
  checkout: Checkout,
  range: Range,
  folder: string,
): Promise<LocalRepository> {
  const git = await borrowObjects(checkout, folder);
  const listing = await listingOf(git, range);
  return {
    list: () => Promise.resolve(listing),
    async read(path, at) {
      if (path.split('/').some((name) => ['', '.', '..'].includes(name))) return undefined;
      const entry = await lineOf(git, ['ls-tree', '-z', '--long', range[at], '--', path]);
      const [, id, size] = /^\d+ blob (\S+) +(\S+)\t/.exec(entry) ?? [];
      if (id === undefined) return undefined;
      return Number(size) > MAX_FILE_BYTES ? 'too large' : bytesOf(git, ['cat-file', 'blob', id]);
    },
    archive: () => streamOf(git, ['archive', '--format=tar.gz', '--prefix=tree/', range.head]),
  };
}

async function listingOf(git: Git, { mergeBase, head }: Range): Promise<Listing> {
  const diff = await bytesOf(git, ['diff-tree', '-r', '-p', '-M', mergeBase, head]);
  const commit = await lineOf(git, ['cat-file', 'commit', head]);
  const title = commit.split('\n\n')[1]?.split('\n')[0] ?? '';
  return { title, files: parseDiff(diff.toString()), unlisted: 0 };
}

/** A bare repository with the checkout's objects, and none of its settings or the user's. */
async function borrowObjects(checkout: Checkout, folder: string): Promise<Git> {
  const isKept = (name: string): boolean =>
    !name.startsWith('GIT_') || name === 'GIT_ALTERNATE_OBJECT_DIRECTORIES';
  const env = {
    ...Object.fromEntries(Object.entries(checkout.git.env).filter(([name]) => isKept(name))),
    HOME: folder,
    XDG_CONFIG_HOME: folder,
    GIT_DIR: folder,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_LITERAL_PATHSPECS: '1',
  };
  mkdirSync(join(folder, 'info'), { recursive: true });
  writeFileSync(join(folder, 'info', 'attributes'), ATTRIBUTES);
  const format = `--object-format=${checkout.objectFormat}`;
  await lineOf({ cwd: folder, env }, ['init', '--bare', '--template=', format]);
  return { cwd: folder, env: { ...env, GIT_OBJECT_DIRECTORY: checkout.objects } };
}
