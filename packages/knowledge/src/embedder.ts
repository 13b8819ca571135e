import { setImmediate as breathe } from 'node:timers/promises';
import { messageOf } from '@interlock/base/errors';
import { KnowledgeError } from './knowledge-error.ts';
import { openModel, type Model } from './model.ts';

export interface Embedder {
  /** Changes whenever the same text would get another vector. */
  readonly name: string;
  /** One unit vector for each text, in order. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
  close(): Promise<void>;
}

/** Gives the local path of one file of a model on the hub. */
type FetchFile = (repo: string, file: string) => Promise<string>;

const REPO = 'Xenova/all-MiniLM-L6-v2';

/** The name of the embedder that `createEmbedder` gives. */
export const EMBEDDER = `${REPO}:q8`;

export function createEmbedder(fetchFile: FetchFile): Embedder {
  let loading: Promise<Model> | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  return {
    name: EMBEDDER,

    async embed(texts) {
      const vectors: Float32Array[] = [];
      // One text a run: the model scales its 8-bit values by all that a run holds, so in a batch
      // a vector would depend on its neighbours. Callers take turns, and the event loop gets one too.
      for (const text of texts) {
        loading ??= load(fetchFile).catch((error: unknown) => {
          loading = undefined;
          throw error;
        });
        const model = await loading;
        const vector = turn.then(() => breathe()).then(() => model(text));
        turn = vector.catch(() => undefined);
        vectors.push(await vector);
      }
      return vectors;
    },

    async close() {
      // The runtime frees a session when it is collected, and holds no handle that delays an exit.
      loading = undefined;
      await turn;
    },
  };
}

async function load(fetchFile: FetchFile): Promise<Model> {
  const weights = await fetchFile(REPO, 'onnx/model_quantized.onnx');
  const vocabulary = await fetchFile(REPO, 'tokenizer.json');
  try {
    return await openModel(weights, vocabulary);
  } catch (cause) {
    throw new KnowledgeError(
      'EMBEDDER_UNAVAILABLE',
      `Cannot load the embedding model ${REPO}: ${messageOf(cause)}. If its files are damaged, ` +
        `delete ${weights} and ${vocabulary} to fetch them again. ` +
        'It runs on macOS, Windows and Linux with glibc (not Alpine), on x64 and arm64.',
      { cause },
    );
  }
}
