import { modelConfig } from '@interlock/config';
import { Role } from '@interlock/wire';

const branch = (action, args) => ({
  type: 'object',
  properties: { action: { const: action }, args },
  required: ['action', 'args'],
  additionalProperties: false,
});

export const object = (properties, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
});

/** An answer's schema with the action `act`, as a scene would give it. */
export function answerSchema(args, $defs = undefined) {
  const handoff = branch('handoff', object({ reason: { type: 'string' } }));
  return { anyOf: [branch('act', args), handoff], $defs };
}

export function prompt(text = 'Where is my card?', args = object({ queue: { type: 'string' } })) {
  return {
    messages: [
      { role: Role.SYSTEM, text: 'Sort the ticket. Answer in JSON.' },
      { role: Role.USER, text },
    ],
    schemaJson: JSON.stringify(answerSchema(args)),
    maxOutputTokens: 256,
  };
}

export const configOf = (settings = {}) =>
  modelConfig.parse({ provider: 'openai', model: 'small', ...settings });

export const within = (ms) => ({ expiresAtMs: Date.now() + ms });

/** Tests change the environment with `vi.stubEnv`. */
export const hostOf = (notify = () => {}) => ({ env: process.env, notify });
