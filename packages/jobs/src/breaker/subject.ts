import { join } from 'node:path';
import { fileNameFor } from '@interlock/breaker';
import { capabilitiesOf, suggest } from '@interlock/config';
import { PRECEDENT } from '@interlock/scene';
import type { Project } from '@interlock/project/project';
import type { LoadedScene } from '@interlock/project/scene-folder';
import { UsageError } from '@interlock/base/usage-error';

export interface ModelOption {
  readonly model?: string;
}

/** The language models that a scene asks, those that it watches first, or only the wanted one. */
export function modelsIn({ definition, source }: LoadedScene, { model }: ModelOption): string[] {
  const asked = new Set([...definition.breaker.keys(), ...definition.panel.pools]);
  const models = [...asked].filter((each) => each !== PRECEDENT);
  if (model === undefined) return models;
  if (models.includes(model)) return [model];
  throw new UsageError(
    `"${source.name}" asks no language model "${model}". ${suggest(model, models)}`,
  );
}

/** From the project's folder. */
export const placeOf = ({ source }: LoadedScene, model: string): string =>
  `scenes/${source.name}/${fileNameFor(model)}`;

export const pathOf = ({ root }: Project, scene: LoadedScene, model: string): string =>
  join(root, placeOf(scene, model));

export function modelToTrain(
  { config }: Project,
  scene: LoadedScene,
  options: ModelOption,
): string {
  const [model] = modelsIn(scene, options);
  const { name } = scene.source;
  if (model === undefined) throw new UsageError(`"${name}" asks no language model to watch.`);
  if (capabilitiesOf(config.models[model]).noProbabilities)
    throw new UsageError(`"${model}" gives neither hidden states nor token probabilities.`);
  const isStating = config.models[model]?.confidence === 'stated';
  if (isStating && scene.definition.breaker.get(model)?.confidence === undefined)
    throw new UsageError(
      `"${model}" states its confidence, so it writes other answers than training would see. Give it confidence: logprobs.`,
    );
  if (scene.definition.parts !== undefined)
    throw new UsageError(
      `"${name}" is answered in parts, and a label does not say which part was wrong. Use breaker: entropy.`,
    );
  return model;
}
