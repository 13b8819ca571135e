import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ConfigError } from '@interlock/config';
import * as interlock from '@interlock/sdk';
import { createJiti, type Jiti } from 'jiti';
import { withinTime } from './call.ts';
import { flawIn, isPart, messageOf, type Exported } from './part.ts';

/** It may also match in a comment, which at worst makes the hash cover one file more. */
const LOCAL_IMPORT = /\b(?:from|import|require)[\s(]*["'`](\.{1,2}(?:\/[^"'`\n]*)?)["'`]/g;

export interface PluginFiles {
  readonly parts: readonly { readonly file: string; readonly part: Exported }[];
  readonly hash: string;
}

export async function readPluginFiles(
  root: string,
  files: readonly string[],
): Promise<PluginFiles> {
  const home = realpathSync(root);
  const jiti = createJiti(resolve(home, 'interlock.yaml'), {
    // The running copy, so that a project needs no node_modules.
    virtualModules: { interlock },
    // What runs must be what the hash read, and not an earlier load's leavings.
    fsCache: false,
    moduleCache: false,
  });
  const fileByPath = new Map(files.map((file) => [pathOf(home, file), file]));
  const parts = [];
  for (const [path, file] of fileByPath) {
    parts.push(...(await partsIn(jiti, path, file)).map((part) => ({ file, part })));
  }
  return { parts, hash: hashFor(jiti, home, [...fileByPath.keys()]) };
}

function pathOf(home: string, file: string): string {
  const path = resolve(home, file);
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === true) return realpathSync(path);
  throw new ConfigError(
    `${file}: There is no such plugin file. Create it, or take it out of "plugins" in interlock.yaml.`,
  );
}

async function partsIn(jiti: Jiti, path: string, file: string): Promise<Exported[]> {
  const exported = await withinTime('It', () => jiti.import<object>(path)).catch(
    (cause: unknown) => {
      const why = messageOf(cause).replace(/\s+/g, ' ');
      throw new ConfigError(
        `${file}: The plugin does not load: ${why}. Fix the file, or install what it imports.`,
        { cause },
      );
    },
  );
  const parts = [...new Set([exported, ...Object.values<unknown>({ ...exported })].flat())].filter(
    isPart,
  );
  if (parts.length === 0) {
    throw new ConfigError(
      `${file}: The plugin exports no part. Export what defineCheck, defineTool or defineEffect returns.`,
    );
  }
  for (const part of parts) {
    const flaw = flawIn(part);
    if (flaw === undefined) continue;
    throw new ConfigError(`${file}: The ${part.kind} "${part.name}" is not well formed. ${flaw}`);
  }
  return parts;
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
