import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');

/**
 * Fills dist/`folder` with what `make` writes to the folder that it is given. Every start builds,
 * so the result is kept until the lockfile or one of the `sources` changes.
 */
export async function buildCached(folder, sources, make) {
  const cache = join(root, 'node_modules/.cache/interlock', folder);
  const [built, stamp] = [join(cache, 'built'), join(cache, 'sources')];
  const hash = [join(root, 'pnpm-lock.yaml'), ...sources]
    .reduce((sum, path) => sum.update(path).update(readFileSync(path)), createHash('sha256'))
    .digest('hex');

  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== hash) {
    rmSync(cache, { recursive: true, force: true });
    await make(built);
    writeFileSync(stamp, hash);
  }
  cpSync(built, join(root, 'dist', folder), { recursive: true });
}
