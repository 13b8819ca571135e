import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ConfigError } from '@interlock/config';
import * as interlock from '@interlock/sdk';
import { createJiti, type Jiti } from 'jiti';
import { withinTime } from './call.ts';
import { createLeftovers } from './leftovers.ts';
import { messageOf } from './part.ts';

/** It may also match in a comment, which at worst makes the hash cover one file more. */
const LOCAL_IMPORT = /\b(?:from|import|require)[\s(]*["'`](\.{1,2}(?:\/[^"'`\n]*)?)["'`]/g;

/** Loads a project's own TypeScript or JavaScript. Paths are from the project's folder. */
export interface Modules {
  /** All that a file exports, and the items of the lists among that. */
  exportsOf(file: string): Promise<unknown[]>;
  /** Of these files, and the local ones that they import. */
  hashOf(files: readonly string[]): string;
  release(): void;
}

export function openModules(root: string): Modules {
  const home = realpathSync(root);
  const leftovers = createLeftovers();
  const jiti = createJiti(resolve(home, 'interlock.yaml'), {
    // The running copy, so that a project needs no node_modules.
    virtualModules: { interlock },
    // What runs must be what the hash read, and not an earlier load's leavings.
    fsCache: false,
    moduleCache: false,
  });
  const loaded = new Map<string, object>();
  return {
    async exportsOf(file) {
      const path = pathOf(home, file);
      const exported =
        loaded.get(path) ??
        (await withinTime('It', () => leftovers.watch(() => jiti.import<object>(path))).catch(
          (cause: unknown) => {
            const why = messageOf(cause).replace(/\s+/g, ' ');
            throw new ConfigError(
              `${file}: The file does not load: ${why}. Fix it, or install what it imports.`,
              { cause },
            );
          },
        ));
      loaded.set(path, exported);
      return [...new Set([exported, ...Object.values<unknown>({ ...exported })].flat())];
    },
    hashOf: (files) =>
      hashFor(
        jiti,
        home,
        files.map((file) => pathOf(home, file)),
      ),
    release: () => leftovers.release(),
  };
}

function pathOf(home: string, file: string): string {
  const path = resolve(home, file);
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === true) return realpathSync(path);
  throw new ConfigError(
    `${file}: There is no such plugin file. Create it, or take it out of "plugins" in interlock.yaml.`,
  );
}

/** Paths are hashed relative to the project, so every checkout of it has the same hash. */
function hashFor(jiti: Jiti, home: string, entries: readonly string[]): string {
  const paths = new Set(entries);
  const sources = [];
  for (const path of paths) {
    const source = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
    sources.push(JSON.stringify([relative(home, path).replaceAll(sep, '/'), source]));
    for (const [, specifier = ''] of source.matchAll(LOCAL_IMPORT)) {
      const url = jiti.esmResolve(specifier, { parentURL: pathToFileURL(path), try: true });
      if (url !== undefined) paths.add(fileURLToPath(url));
    }
  }
  return createHash('sha256').update(sources.sort().join('\n')).digest('hex');
}
