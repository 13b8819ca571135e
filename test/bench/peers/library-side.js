// Interlock as a library: the same scenes as `run` has, written in code, on the default durable store.
import { env } from 'node:process';
import { createInterlock, defineScene, z } from '../../../dist/index.js';

const { scenes, model, lines } = JSON.parse(env.BENCH);
const { decideLines } = await import(lines);
const queue = z.enum(Object.values(scenes).flatMap(({ queues }) => queues));

const byProduct = new Map(
  Object.entries(scenes).map(([name, { product, sop, queues }]) => [
    product,
    defineScene({
      name,
      description: `A ticket about ${name}.`,
      sop,
      model: 'main',
      input: z.object({ product: z.string(), text: z.string() }),
      actions: {
        triage: {
          risk: 'low',
          args: z.object({ queue, why: z.string() }),
          free_text: ['why'],
          checks: [({ args }) => (queues.includes(args.queue) ? [] : ['Not our queue.'])],
        },
      },
    }),
  ]),
);
const app = await createInterlock({ scenes: [...byProduct.values()], models: { main: model } });

decideLines(
  async ({ id, ...input }) =>
    (await app.decide(byProduct.get(input.product), input, { id: String(id) })).args ?? {},
  async () => {
    await app.close();
    return {};
  },
);
