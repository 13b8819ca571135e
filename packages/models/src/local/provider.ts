import { setMaxListeners } from 'node:events';
import type { ModelConfig } from '@interlock/config';
import { hashFiles } from '../hub/cache.ts';
import { loadLockfile } from '../hub/lock.ts';
import { messageOf, ModelError } from '../model-error.ts';
import type { Ending, ModelHost, ModelRequest, Provider, Stream } from '../provider.ts';
import { temperatureFor } from '../temperature.ts';
import { until } from '../until.ts';
import type { Engine } from './engine.ts';
import { resolveModelFile } from './model-file.ts';
import { shardsOf } from './pick-gguf.ts';

/** Runs a model in this process. Calls take turns, since one already uses every free core. */
export function createLocalProvider(config: ModelConfig, { env, notify }: ModelHost): Provider {
  const closing = new AbortController();
  setMaxListeners(Infinity, closing.signal);
  let opening: Promise<Engine> | undefined;
  let loading: Promise<Engine> | undefined;
  let hash: string | undefined;
  let lastTurn: Promise<unknown> = Promise.resolve();

  async function open(): Promise<Engine> {
    const file = await resolveModelFile(config.model, { env, notify, signal: closing.signal });
    // Ahead of node-llama-cpp, which would load it with its signal handlers left on.
    loadLockfile();
    const { openEngine } = await import('./engine.ts');
    closing.signal.throwIfAborted();
    return (loading = openEngine(file, config.contextTokens, notify));
  }

  function ready(): Promise<Engine> {
    return (opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
  }

  async function answer(request: ModelRequest, stream: Stream): Promise<Ending> {
    stream.signal.throwIfAborted();
    const engine = await ready();
    const { generate } = await import('./generate.ts');
    const temperature = temperatureFor({ temperature: config.temperature ?? 0 }, request) ?? 0;
    try {
      return await generate(engine, request, temperature, stream);
    } catch (cause) {
      stream.signal.throwIfAborted();
      await engine.sequence.clearHistory();
      throw new ModelError('MODEL_OVERLOADED', `llama.cpp failed: ${messageOf(cause)}`, { cause });
    }
  }

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = lastTurn.then(work);
    lastTurn = turn.catch(() => undefined);
    return turn;
  }

  return {
    async prepare() {
      await until([closing.signal], ready);
    },
    generate: (request, stream) =>
      until([stream.signal, closing.signal], (signal) =>
        inTurn(() => answer(request, { ...stream, signal })),
      ),
    modelHash: async () =>
      hash ?? inTurn(async () => (hash ??= await hashFiles(shardsOf((await ready()).path)))),
    async close() {
      closing.abort(new ModelError('MODEL_UNREACHABLE', 'The local model was closed.'));
      const engine = await loading?.catch(() => undefined);
      if (engine === undefined) return;
      await lastTurn;
      await engine.close();
    },
  };
}
