import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { z } from 'zod';
import { direction } from './vector-math.ts';

/** Gives the mean of a text's token states, as a unit vector. */
export type Model = (text: string) => Promise<Float32Array>;

const MAX_TOKENS = 256;
const MAX_CHARACTERS = 4_000;

// The runtime ships no declarations, and the tokenizer's do not resolve under Node's module rules.
interface Runtime {
  InferenceSession: { create(path: string, options: object): Promise<Session> };
  Tensor: new (type: 'int64', values: BigInt64Array, shape: number[]) => object;
}

interface Session {
  run(inputs: Record<string, object>): Promise<{ last_hidden_state: { data: Float32Array } }>;
}

interface Tokenizers {
  Tokenizer: new (model: object, config: object) => { encode(text: string): { ids: number[] } };
}

export async function openModel(weights: string, vocabulary: string): Promise<Model> {
  // Pinned to a release that has its binaries inside: current ones download more when installed.
  // They also need ORT_DISABLE_TELEMETRY set, which this release does not read.
  const { InferenceSession, Tensor } = createRequire(import.meta.url)(
    'onnxruntime-node',
  ) as Runtime;
  const { Tokenizer } = (await import('@huggingface/tokenizers')) as Tokenizers;
  const json: unknown = JSON.parse(await readFile(vocabulary, 'utf8'));
  const tokenizer = new Tokenizer(z.looseObject({}).parse(json), {});
  const session = await InferenceSession.create(weights, {
    intraOpNumThreads: 1,
    logSeverityLevel: 4,
  });
  const row = (values: number[]) =>
    new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);

  return async (text) => {
    const { ids } = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
    // The last token marks the end, and stays.
    ids.splice(MAX_TOKENS - 1, Math.max(0, ids.length - MAX_TOKENS));
    const output = await session.run({
      input_ids: row(ids),
      attention_mask: row(ids.map(() => 1)),
      token_type_ids: row(ids.map(() => 0)),
    });
    const states = output.last_hidden_state.data;
    const width = states.length / ids.length;
    return direction(ids.map((_, token) => states.subarray(token * width, (token + 1) * width)));
  };
}
