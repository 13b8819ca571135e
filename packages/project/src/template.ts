import type { Host } from '@interlock/base/host';
import { cpSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '@interlock/base/install';
import { loadProject, type Project } from './project.ts';

/** From a copy in `spare`, so that nothing is written where Interlock is installed. */
export function loadTemplate(name: string, spare: string, host: Host): Promise<Project> {
  cpSync(packagePath(`examples/${name}`), spare, {
    recursive: true,
    filter: (path) => basename(path) !== '.interlock',
  });
  return loadProject(spare, host);
}
