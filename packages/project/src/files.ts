import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeText } from '@interlock/base/text';
import { CONFIG_FILE, ConfigError } from '@interlock/config';

const STATE = '.interlock';
const MAX_TEXT_MIB = 16;

export function findProject(dir: string): string {
  const root = resolve(dir);
  if (existsSync(join(root, CONFIG_FILE))) return root;
  throw new ConfigError(
    `There is no ${CONFIG_FILE} in ${root}. Pass --project DIR, or start one with \`interlock init\`.`,
  );
}

export function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export function canKeepState(root: string): boolean {
  const dir = join(root, STATE);
  return isWritable(existsSync(dir) ? dir : root);
}

/** Where a project's embedded state lives. */
export function statePaths(
  root: string,
): Record<'store' | 'mailbox' | 'engineLock' | 'serveLock' | 'vectors' | 'tables', string> {
  const dir = join(root, STATE);
  if (!canKeepState(root)) {
    throw new ConfigError(
      `Cannot write to ${dir}, where an embedded project keeps its state. Mount a writable volume there, or give it to this user.`,
    );
  }
  if (!existsSync(dir)) {
    // Journals hold customers' words.
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    writeFileSync(join(dir, '.gitignore'), '*\n');
  }
  return {
    store: join(dir, 'store.db'),
    mailbox: join(dir, 'mailbox.db'),
    engineLock: join(dir, 'engine.lock'),
    serveLock: join(dir, 'serve.lock'),
    vectors: join(dir, 'vectors'),
    tables: join(dir, 'tables'),
  };
}

export function kindOf(path: string): 'file' | 'folder' | undefined {
  if (!existsSync(path)) return undefined;
  return statSync(path).isDirectory() ? 'folder' : 'file';
}

export function readText(path: string, maxMib = MAX_TEXT_MIB): string {
  if (statSync(path).size > maxMib * 1_048_576)
    throw new ConfigError(`${path} is larger than ${maxMib} MiB. Split it.`);
  const refuse = (): never => {
    throw new ConfigError(`${path} is not all in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.`);
  };
  const bytes = readFileSync(path);
  const isDocument = /^(\{\\rtf|%PDF-)/.test(bytes.toString('latin1', 0, 5));
  const text = isDocument ? undefined : decodeText(bytes, { refuse });
  if (text === undefined || text.includes('\0'))
    throw new ConfigError(`${path} is not text. Save it as plain text or Markdown.`);
  return text;
}

/** The name of the file in a scene's folder that defines it in code, if there is one. */
export function codeFileIn(folder: string): string | undefined {
  return ['scene.ts', 'scene.mts', 'scene.js', 'scene.mjs'].find((name) =>
    existsSync(join(folder, name)),
  );
}

export function sceneNamesIn(root: string): string[] {
  const folder = join(root, 'scenes');
  if (kindOf(folder) !== 'folder') return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.') && kindOf(join(folder, name)) === 'folder')
    .sort();
}

/** A server or a crash must never meet half a file. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  writeFileSync(`${path}.part`, content);
  renameSync(`${path}.part`, path);
}
