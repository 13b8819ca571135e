import { quietHost } from '@interlock/base/host';
import { join } from 'node:path';
import { CONFIG_FILE, ConfigError, suggest, type Parsed, type Problem } from '@interlock/config';
import { parseConfig, type Config } from './config.ts';
import { parseEventRules, type Plugins } from '@interlock/scene';
import { UsageError } from '@interlock/base/usage-error';
import { findProject, readText, sceneNamesIn } from './files.ts';
import { pluginsIn } from './plugins.ts';
import { loadScene, type LoadedScene } from './scene-folder.ts';
import { mistakesIn, type Site } from './site.ts';

export interface Project extends Site {
  readonly scenes: readonly LoadedScene[];
}

/** Reads every file of a project and gathers all of its mistakes. Needs no model and no network. */
export async function inspectProject(dir: string, host = quietHost()): Promise<Parsed<Project>> {
  const root = findProject(dir);
  const config = parseConfig(readText(join(root, CONFIG_FILE)));
  const problems: Problem[] = [...config.problems];

  const names = sceneNamesIn(root);
  if (config.ok) problems.push(...parseEventRules(config.value.yaml, names).problems);
  if (names.length === 0) {
    const fix = 'Create scenes/NAME/scene.yaml.';
    problems.push({
      file: CONFIG_FILE,
      line: 1,
      severity: 'error',
      message: 'The project has no scenes.',
      fix,
    });
  }
  const plugins = config.ok ? await pluginsOf(root, config.value, problems) : undefined;
  const scenes: LoadedScene[] = [];
  for (const name of names) {
    const scene = await loadScene(
      { root, host, config: config.ok ? config.value : undefined },
      name,
      plugins,
    );
    problems.push(...scene.problems);
    if (scene.ok) scenes.push(scene.value);
  }

  if (!config.ok || problems.some(({ severity }) => severity === 'error'))
    return { ok: false, problems };
  return { ok: true, value: { root, config: config.value, host, scenes }, problems };
}

export function sceneNamed({ scenes }: Project, name: string): LoadedScene {
  const scene = scenes.find(({ source }) => source.name === name);
  if (scene !== undefined) return scene;
  const names = scenes.map(({ source }) => source.name);
  throw new UsageError(`There is no scene "${name}". ${suggest(name, names)}`);
}

export async function loadProject(dir: string, host = quietHost()): Promise<Project> {
  const project = await inspectProject(dir, host);
  if (project.ok) return project.value;
  throw mistakesIn(project.problems);
}

async function pluginsOf(
  root: string,
  { plugins, yaml }: Config,
  problems: Problem[],
): Promise<Plugins | undefined> {
  try {
    return await pluginsIn(root, plugins);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    problems.push({
      file: CONFIG_FILE,
      line: yaml.lineOf(['plugins']),
      severity: 'error',
      message: 'A plugin cannot be loaded.',
      fix: error.message,
    });
    return undefined;
  }
}
