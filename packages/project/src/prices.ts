import type { Config, Problem } from '@interlock/config';
import { PRECEDENT, type SceneFile } from '@interlock/scene';

export function checkPrices({ definition, yaml }: SceneFile, { models }: Config): Problem[] {
  if (definition.budget?.cost === undefined) return [];
  return [...new Set(definition.panel.pools)]
    .filter((pool) => pool !== PRECEDENT && models[pool]?.price === undefined)
    .map((pool) => ({
      file: yaml.file,
      line: yaml.lineOf(['budget', 'cost']),
      severity: 'warning',
      message: `"${pool}" has no price, so its calls count nothing toward this cost.`,
      fix: 'Give it price: { input: N, output: N } in interlock.yaml, for a million tokens.',
    }));
}
