import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_FILE } from '@interlock/config';
import { packagePath } from '@interlock/base/install';
import { sceneNamesIn } from './files.ts';

export const SCHEMAS_FOLDER = '.schemas';

/** A copy, since the package lies somewhere else on each colleague's machine. */
export function copySchemas(root: string): void {
  cpSync(packagePath('schemas'), join(root, SCHEMAS_FOLDER), { recursive: true });
}

/** Names its schema on the first line of each YAML file of a new project. */
export function pointToSchemas(root: string): void {
  function point(file: string, schema: string): void {
    const line = `# yaml-language-server: $schema=${schema}\n`;
    writeFileSync(join(root, file), line + readFileSync(join(root, file), 'utf8'));
  }
  point(CONFIG_FILE, `${SCHEMAS_FOLDER}/interlock.json`);
  for (const name of sceneNamesIn(root))
    point(`scenes/${name}/scene.yaml`, `../../${SCHEMAS_FOLDER}/scene.json`);
}
