import { join } from 'node:path';
import { ConfigError } from '@interlock/config';
import type { Modules } from '@interlock/plugins';
import type { DefinedScene } from '@interlock/sdk';
import { codeSceneOf, type CodeScene } from './code-scene.ts';
import { codeFileIn, sceneNamesIn } from './files.ts';
import type { Site } from './site.ts';

/** By name. One that cannot be loaded has its error, so that it takes no other scene down. */
export type ScenesInCode = ReadonlyMap<string, CodeScene | ConfigError>;

export type ScenePlace = Pick<Site, 'root' | 'given' | 'isBare'>;

export function sceneNamesOf({ root, given = [], isBare }: ScenePlace): string[] {
  return [...new Set([...(isBare ? [] : sceneNamesIn(root)), ...given.map(({ name }) => name)])];
}

/** Those that the program gave and, in a project, each scenes/NAME/scene.ts. */
export async function scenesInCode(
  site: ScenePlace,
  modules: () => Promise<Modules>,
): Promise<ScenesInCode> {
  const found = new Map<string, CodeScene | ConfigError>();
  async function add(name: string, load: () => CodeScene | Promise<CodeScene>): Promise<void> {
    try {
      found.set(name, await load());
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      found.set(name, error);
    }
  }

  for (const name of sceneNamesOf(site)) {
    const scene = site.given?.find((each) => each.name === name);
    const own = site.isBare ? undefined : codeFileIn(join(site.root, 'scenes', name));
    const file = `scenes/${name}/${own ?? ''}`;
    if (own === undefined) {
      if (scene) await add(name, () => codeSceneOf(scene, `The scene "${name}"`));
    } else {
      await add(name, async () => {
        const files = await modules();
        return codeSceneOf(
          scene ?? (await exportedBy(files, name, file)),
          file,
          files.hashOf([file]),
        );
      });
    }
  }
  return found;
}

export const isDefinedScene = (value: unknown): value is DefinedScene =>
  typeof value === 'object' && value !== null && 'kind' in value && value.kind === 'scene';

async function exportedBy(modules: Modules, name: string, file: string): Promise<DefinedScene> {
  const scene = (await modules.exportsOf(file)).filter(isDefinedScene).find((s) => s.name === name);
  if (scene !== undefined) return scene;
  throw new ConfigError(`${file} must export what defineScene gives, with the name "${name}".`);
}
