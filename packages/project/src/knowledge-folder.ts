import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError } from '@interlock/config';
import { isKnowledgeFile } from '@interlock/knowledge';
import type { Document } from '@interlock/wire';
import { kindOf, readText } from './files.ts';

const MAX_CHARACTERS = 128 * 1_048_576;
const PICTURE = /\.(png|jpe?g|gif|svg|webp|ico|css|js)$/i;

/** The documents under a folder, in a fixed order, and the files that could not be taken. */
export function readKnowledge(folder: string): { documents: Document[]; skipped: string[] } {
  const documents: Document[] = [];
  const skipped: string[] = [];
  const visited = new Set<string>();
  let characters = 0;

  function walk(prefix: string): void {
    const real = realpathSync(join(folder, prefix));
    if (visited.has(real)) return;
    visited.add(real);

    for (const name of readdirSync(real).sort()) {
      const [path, kind] = [prefix + name, kindOf(join(real, name))];
      if (name.startsWith('.') || PICTURE.test(name)) continue;
      if (kind === 'folder') walk(`${path}/`);
      else if (kind === 'file' && isKnowledgeFile(name)) add(path, readText(join(real, name)));
      else skipped.push(path);
    }
  }

  function add(path: string, text: string): void {
    characters += text.length;
    if (characters > MAX_CHARACTERS)
      throw new ConfigError(`${folder} holds more than 128 MiB of text. Split the scene.`);
    documents.push({ path, text });
  }

  walk('');
  return { documents, skipped };
}
