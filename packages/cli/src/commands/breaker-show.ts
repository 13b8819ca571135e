import type { ModelOption } from '@interlock/jobs/breaker/subject';
import { rename, trainedIn } from '@interlock/jobs/breaker/trained';
import { featureWords } from '../breaker/words.ts';
import { loadProject } from '@interlock/project/project';
import { terminal, print, say, type CommonOptions } from '../terminal.ts';

export async function showBreaker(
  name: string | undefined,
  options: ModelOption & CommonOptions,
): Promise<void> {
  const project = await loadProject(options.project, terminal);
  for (const { file, sensor, about } of await trainedIn(project, name, options)) {
    const json = { file, model_sha256: sensor.modelHash, ...about, cases: about.cases.length };
    await print(options.json === true ? JSON.stringify(json) : featureWords(file, about));
  }
}

export async function nameFeature(
  scene: string,
  feature: string,
  given: string,
  options: ModelOption & CommonOptions,
): Promise<void> {
  const [found] = await trainedIn(await loadProject(options.project, terminal), scene, options);
  const named = rename(found, feature, given);
  if (options.json === true) await print(JSON.stringify(named));
  say(`Wrote ${found.file}. A running server takes it up at the next \`deploy\`.`);
}
