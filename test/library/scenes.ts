import { onTestFinished } from 'vitest';
import { createInterlock, defineScene, z } from '../../dist/index.js';
import { scriptedModel } from '../../dist/testing.js';

export const filed = (queue) => ({ action: 'file', args: { queue } });

export const triageWith = (keys = {}, action = {}) =>
  defineScene({
    name: 'triage',
    description: 'A ticket.',
    sop: 'Pick the queue.',
    model: 'main',
    input: z.object({ text: z.string() }),
    actions: {
      file: { risk: 'low', args: z.object({ queue: z.enum(['billing', 'shipping']) }), ...action },
    },
    ...keys,
  });

/** An Interlock in memory with one scene, which is closed when the test ends. */
export async function opened(scene, script = () => filed('billing'), options = {}) {
  const main = scriptedModel(script);
  const app = await createInterlock({
    scenes: [scene],
    models: { main },
    store: 'memory',
    ...options,
  });
  onTestFinished(() => app.close());
  return { app, main, decide: (input = { text: 'Hi.' }, more) => app.decide(scene, input, more) };
}
