import { capabilitiesOf, type ModelConfig } from '@interlock/config';
import {
  annotate,
  ATTR,
  capturesContent,
  inSpan,
  isMetering,
  isTracing,
  markFailed,
  measure,
  METRICS,
  type Ids,
  type Opening,
} from '@interlock/telemetry';
import { Finish, type Answer } from '@interlock/wire';
import { ModelError } from '../model-error.ts';
import type { ModelRequest } from '../provider.ts';

type Outcome = Answer | ModelError;

interface Try {
  readonly pool: string;
  readonly config: ModelConfig;
  readonly request: ModelRequest;
  /** The span that asked. The active one is whichever made room in the pool. A canary has none. */
  readonly asker: Ids | undefined;
}

/** A server chooses the name that it answers under. */
const MAX_MODEL_NAME = 128;

/** Measures one try at a model, in a span of the GenAI conventions. */
export function observed(attempt: Try, call: () => Promise<Outcome>): Promise<Outcome> {
  if (!isTracing() && !isMetering()) return call();
  const { pool, config, request, asker } = attempt;
  const model = config.model ?? pool;
  const names = {
    [ATTR.operation]: 'chat',
    [ATTR.provider]: config.provider,
    [ATTR.requestModel]: model,
  };
  const open = (): Opening => ({
    name: `chat ${model}`,
    kind: capabilitiesOf(config).isLocal ? 'INTERNAL' : 'CLIENT',
    parent: asker,
    attributes: {
      ...names,
      [ATTR.model]: pool,
      [ATTR.maxTokens]: request.maxOutputTokens,
      [ATTR.outputType]: 'json',
    },
  });
  const measured = (): Promise<Outcome> => measuring({ ...names, model: pool }, call);
  if (asker === undefined) return measured();
  return inSpan(open, async () => {
    const outcome = await measured();
    describe(request, outcome);
    return outcome;
  });
}

function failureIn(outcome: Outcome): string | undefined {
  if (outcome instanceof ModelError) return outcome.code;
  return outcome.finish === Finish.FAILED ? 'MODEL_FAILED' : undefined;
}

async function measuring(
  labels: Record<string, string>,
  call: () => Promise<Outcome>,
): Promise<Outcome> {
  const startedMs = performance.now();
  const outcome = await call();
  const [seconds, failure] = [(performance.now() - startedMs) / 1_000, failureIn(outcome)];
  measure(
    METRICS.callDuration,
    failure ? { ...labels, [ATTR.errorType]: failure } : labels,
    seconds,
  );
  if (outcome instanceof ModelError) return outcome;

  const usage = { input: outcome.inputTokens, output: outcome.outputTokens };
  // Zero means that the provider did not say.
  for (const [type, tokens] of Object.entries(usage))
    if (tokens > 0) measure(METRICS.callTokens, { ...labels, [ATTR.tokenType]: type }, tokens);
  return outcome;
}

const wordOf = (name: string): string => name.replace(/^[A-Z]+_/, '').toLowerCase();

function describe({ messages }: ModelRequest, outcome: Outcome): void {
  const failure = failureIn(outcome);
  if (failure !== undefined) markFailed(failure);
  if (outcome instanceof ModelError) return;

  const finish = outcome.finish === Finish.TRUNCATED ? 'length' : wordOf(outcome.finish);
  annotate({
    [ATTR.responseModel]: outcome.model.slice(0, MAX_MODEL_NAME) || undefined,
    [ATTR.finishReasons]: [finish],
    [ATTR.inputTokens]: outcome.inputTokens || undefined,
    [ATTR.outputTokens]: outcome.outputTokens || undefined,
  });
  if (!capturesContent()) return;
  const said = (role: string, content: string): object => ({
    role,
    parts: [{ type: 'text', content }],
  });
  annotate({
    [ATTR.inputMessages]: JSON.stringify(
      messages.map(({ role, text }) => said(wordOf(role), text)),
    ),
    [ATTR.outputMessages]: JSON.stringify([
      { ...said('assistant', outcome.text), finish_reason: finish },
    ]),
  });
}
