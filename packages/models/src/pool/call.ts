import { Finish, type Answer } from '@interlock/wire';
import { openWatcher, type Watcher } from '../breaker/watcher.ts';
import { bareEnding } from '../ending.ts';
import { StreamGuard } from '../guard.ts';
import { AskAgain, messageOf, ModelError } from '../model-error.ts';
import type { Ending, ModelRequest, Provider } from '../provider.ts';
import { tokensOf, wantsSteps, wantsTokens, type Step } from '../tokens.ts';
import { Meter } from './meter.ts';

/** Far above any tokenizer's average. It stops a server that ignores the cap on output tokens. */
const MAX_CHARS_PER_TOKEN = 32;
const SPARE_CHARS = 16_384;

const TEXTLESS: readonly Finish[] = [Finish.FAILED, Finish.TRIPPED, Finish.UNWATCHED];

/**
 * One try, under the timeout, the stream guard and the prompt's breaker. It never rejects.
 * The answer has the usage of all that `meter` has seen, earlier tries included.
 */
export async function call(
  provider: Provider,
  request: ModelRequest,
  timeoutMs: number,
  controller: AbortController,
  meter = new Meter(request),
): Promise<Answer | ModelError> {
  const startedMs = performance.now();
  const maxChars = request.maxOutputTokens * MAX_CHARS_PER_TOKEN + SPARE_CHARS;
  const guards = { text: new StreamGuard(), reasoning: new StreamGuard() };
  const steps: Step[] = [];
  let text = '';
  let watcher: Watcher | undefined;
  // Set from our side. It outranks whatever the provider says afterwards.
  let cut: Ending | ModelError | undefined;

  function cutOff(reason: Ending | ModelError): void {
    cut ??= reason;
    controller.abort();
  }
  function watch(guard: StreamGuard, piece: string): void {
    const loop = guard.watch(piece);
    if (loop !== undefined) cutOff(bareEnding(Finish.DEGENERATE, loop));
  }
  function onText(piece: string): void {
    meter.wrote(piece);
    if (cut !== undefined) return;
    text += piece;
    watch(guards.text, piece);
    if (text.length <= maxChars) return;
    text = text.slice(0, maxChars);
    cutOff(bareEnding(Finish.TRUNCATED, 'The server wrote far past the cap on output tokens.'));
  }
  function onStep(step: Step): void {
    if (wantsTokens(request)) steps.push(step);
    watcher?.onStep?.(step);
  }
  async function generate(): Promise<Ending> {
    const opened = request.breaker && (await openWatcher(request.breaker, provider, cutOff));
    if (opened !== undefined && 'finish' in opened) return opened;
    watcher = opened;
    return provider.generate(request, {
      onText,
      onReasoning(piece) {
        meter.wrote(piece);
        watch(guards.reasoning, piece);
      },
      onSent: () => meter.sent(),
      onUsage: (counts) => meter.counted(counts),
      onStep: wantsSteps(request) ? onStep : undefined,
      onState: watcher?.onState,
      signal: controller.signal,
    });
  }

  const timer = setTimeout(() => {
    const words = `No whole answer came within the timeout of ${timeoutMs / 1_000} s.`;
    cutOff(new ModelError('MODEL_TIMEOUT', words));
  }, timeoutMs);
  const ended = await generate().catch((error: unknown) =>
    error instanceof AskAgain ? error : asFault(error),
  );
  clearTimeout(timer);

  const outcome = cut ?? ended;
  if (outcome instanceof Error) {
    meter.endTry(controller.signal.aborted);
    if (outcome instanceof ModelError) return outcome;
    return call(provider, request, timeoutMs, controller, meter);
  }
  const ending = watcher?.end(outcome, text) ?? outcome;
  meter.endTry(controller.signal.aborted, ending);
  return {
    ...ending,
    ...meter.total,
    tokens: ending.finish === Finish.STOP ? tokensOf(steps, text) : [],
    samples: [],
    text: TEXTLESS.includes(ending.finish) ? '' : text,
    durationMs: Math.round(performance.now() - startedMs),
  };
}

export function asFault(error: unknown): ModelError {
  if (error instanceof ModelError) return error;
  return new ModelError('MODEL_OVERLOADED', messageOf(error), { cause: error });
}
