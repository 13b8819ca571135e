import { LRUCache } from 'lru-cache';
import type { Notify } from '@interlock/base/host';
import {
  getLlama,
  type LlamaContextSequence,
  type LlamaGrammar,
  LlamaLogLevel,
  type LlamaModel,
} from 'node-llama-cpp';
import { type Chat, chatFor } from './chat.ts';
import { openContext } from './context.ts';
import { toGbnf } from './grammar/to-gbnf.ts';
import type { ModelFile } from './hub-model.ts';
import { messageOf, misconfigured } from '../model-error.ts';
import { keptPrefixes, type Prefixes } from './prefixes.ts';
import { threadGovernor, usableCores } from './threads.ts';

const MAX_GRAMMARS = 32;

/** A loaded model, with room for one conversation. */
export interface Engine {
  readonly name: string;
  readonly path: string;
  readonly model: LlamaModel;
  readonly sequence: LlamaContextSequence;
  readonly contextTokens: number;
  readonly chat: Chat;
  readonly prefixes: Prefixes;
  readonly grammarFor: (schemaJson: string) => Promise<LlamaGrammar>;
  /** Gives the reader of hidden states. From then on, prompts are read a little more slowly. */
  readonly exposeStates: () => Promise<() => Float32Array>;
  /** Call between steps, to fit the threads to the cores that are free. */
  readonly pace: () => void;
  readonly close: () => Promise<void>;
}

export async function openEngine(
  { name, path }: ModelFile,
  wantedTokens: number,
  notify: Notify,
): Promise<Engine> {
  let complaint = '';
  const llama = await getLlama({
    build: 'never',
    skipDownload: true,
    progressLogs: false,
    logLevel: LlamaLogLevel.error,
    logger: (_, message) => (complaint ||= message.trim()),
  }).catch((cause: unknown) => {
    throw misconfigured(
      `llama.cpp has no build that runs on this machine (${messageOf(cause)}). ` +
        'Reinstall with optional dependencies, or use a model server such as Ollama.',
      cause,
    );
  });

  try {
    const cores = usableCores(llama.cpuMathCores);
    const threads = threadGovernor(cores);
    llama.maxThreads = cores;
    const model = await llama.loadModel({ modelPath: path });
    const contextSize = Math.min(wantedTokens, model.trainContextSize);
    const options = { contextSize, threads: { ideal: cores, min: 1 } };
    let context = await openContext(model, options, false);
    if (model.fileInfo.metadata.tokenizer.chat_template === undefined) {
      const text = `${name} has no chat template, so ChatML is used. An instruct model does better.`;
      notify({ kind: 'warning', text });
    }
    const grammars = new LRUCache<string, Promise<LlamaGrammar>>({
      max: MAX_GRAMMARS,
      memoMethod: (schemaJson) => llama.createGrammar({ grammar: toGbnf(JSON.parse(schemaJson)) }),
    });
    const prefixes = keptPrefixes();
    return {
      name,
      path,
      model,
      get sequence() {
        return context.sequence;
      },
      contextTokens: Math.min(contextSize, context.sequence.contextSize),
      async exposeStates() {
        while (context.state === undefined) {
          const plain = context.sequence.context;
          context = await openContext(model, options, true);
          await plain.dispose();
        }
        return context.state;
      },
      chat: chatFor(model),
      prefixes,
      grammarFor: async (schemaJson) => grammars.memo(schemaJson),
      pace: () => {
        llama.maxThreads = threads();
      },
      close() {
        prefixes.clear();
        return llama.dispose();
      },
    };
  } catch (cause) {
    await llama.dispose();
    throw misconfigured(
      `Cannot load ${path}: ${(complaint || messageOf(cause)).replace(/\.$/, '')}. ` +
        'Check that it is a whole GGUF model and fits in memory; a lower context_tokens takes less.',
      cause,
    );
  }
}
