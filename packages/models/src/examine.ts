import { confidenceFor, type ModelConfig } from '@interlock/config';
import { Finish, Measure, type Answer } from '@interlock/wire';
import { misconfigured, ModelError } from './model-error.ts';
import { loadProvider } from './open-pool.ts';
import { call } from './pool/call.ts';
import { CANARY, schemaOf } from './pool/canary.ts';
import type { ModelHost, ModelRequest, Provider } from './provider.ts';

/** Only the schema holds this word, so an answer with it was decoded under the schema. */
const PROOF = 'constrained';

const REQUEST: ModelRequest = {
  messages: CANARY.messages,
  schemaJson: schemaOf(PROOF, `also_${PROOF}`),
  // A scene's default, since a model may reason before its dozen tokens of answer.
  maxOutputTokens: 1_024,
};

export interface Examination {
  /** As the server names it. */
  readonly model: string;
  readonly durationMs: number;
  readonly isConstrained: boolean;
  /** Absent if its confidence does not come from token probabilities. */
  readonly hasProbabilities: boolean | undefined;
}

/** One tiny call, with none of a pool's patience. Rejects with a `ModelError` that names the fix. */
export async function examineModel(
  config: ModelConfig,
  host: ModelHost,
  signal: AbortSignal,
): Promise<Examination> {
  const { confidence } = config;
  const isMeasured = confidenceFor(config) === 'logprobs';
  const provider = await loadProvider(config, host);
  const ask = (measure: Measure): Promise<Answer> => askOnce(provider, config, measure, signal);
  try {
    await provider.prepare();
    const answer = await ask(isMeasured ? Measure.LOGPROBS : Measure.UNSPECIFIED).catch(
      (error: unknown) => {
        // With no `confidence` set, a server that refuses them still serves scenes with no ceiling.
        if (confidence === undefined && /logprobs/.test(String(error)))
          return ask(Measure.UNSPECIFIED);
        throw error;
      },
    );
    return {
      model: answer.model || (config.model ?? ''),
      durationMs: answer.durationMs,
      isConstrained: answer.text.includes(PROOF),
      hasProbabilities: isMeasured ? answer.tokens.length > 0 : undefined,
    };
  } finally {
    await provider.close();
  }
}

async function askOnce(
  provider: Provider,
  { timeoutMs }: ModelConfig,
  measure: Measure,
  signal: AbortSignal,
): Promise<Answer> {
  signal.throwIfAborted();
  const controller = new AbortController();
  signal.addEventListener('abort', () => controller.abort());
  const outcome = await call(provider, { ...REQUEST, measure }, timeoutMs, controller);
  if (outcome instanceof ModelError) {
    if (outcome.code === 'MODEL_QUOTA_SPENT' || !outcome.retryable) throw outcome;
    const fix = 'Check the server and its limits, and try again.';
    throw new ModelError(outcome.code, `${outcome.message} ${fix}`);
  }
  if (outcome.finish === Finish.STOP) return outcome;
  throw misconfigured(
    `It did not finish a one-line answer. ${outcome.detail} Check its schema_dialect and params.`,
  );
}

/** The name under which a local model runs with no download, if there is one. */
export async function localModelAtHand(
  name: string | undefined,
  host: ModelHost,
  mayDownload: boolean,
): Promise<string | undefined> {
  const { atHand, resolveModelFile } = await import('./local/model-file.ts');
  if (mayDownload) await resolveModelFile(name, host);
  return atHand(name, host.env);
}
