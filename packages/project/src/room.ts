import type { Config, Problem } from '@interlock/config';
import { countTokens } from '@interlock/core';
import type { SceneFile } from '@interlock/scene';
import type { SceneSource } from '@interlock/wire';

export function checkRoom(
  { instructions }: SceneSource,
  { definition, yaml }: SceneFile,
  { models }: Config,
): Problem[] {
  const needed = countTokens(instructions).most + definition.limits.outputTokens;
  const room = models[definition.pool]?.contextTokens ?? Infinity;
  if (needed < room) return [];
  const message =
    `The SOP, the actions and limits.output_tokens need about ${needed} tokens, ` +
    `and "${definition.pool}" holds ${room}, so every task will wait for a person.`;
  const fix = "Raise the model's context_tokens, or shorten one of them.";
  return [{ file: yaml.file, line: yaml.lineOf(['model']), severity: 'warning', message, fix }];
}
