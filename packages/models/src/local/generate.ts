import { Finish, Role } from '@interlock/wire';
import type { LlamaGrammar, Token } from 'node-llama-cpp';
import type { Ending, ModelRequest, Stream } from '../provider.ts';
import type { Engine } from './engine.ts';
import { messageOf } from '../model-error.ts';
import { plainly, weighing } from './sampling.ts';
import { tokenDecoder } from './token-text.ts';

/** A batch cannot be interrupted, so this bounds how long an aborted call holds up the next. */
const PREFILL_BATCH_TOKENS = 128;
/** No real text averages more, so a longer prompt is refused without the cost of tokenising it. */
const MAX_CHARS_PER_TOKEN = 32;

export async function generate(
  engine: Engine,
  request: ModelRequest,
  temperature: number,
  { onText, onStep, onState, signal }: Stream,
): Promise<Ending> {
  const { model, contextTokens } = engine;
  let prompt: Token[] = [];
  let outputTokens = 0;
  const end = (finish: Finish, detail = ''): Ending => ({
    finish,
    detail,
    inputTokens: prompt.length,
    outputTokens,
    model: engine.name,
  });
  const overflow = (what: string): Ending =>
    end(Finish.OVERFLOW, `${what} does not fit the context of ${contextTokens} tokens.`);

  const chars = request.messages.reduce((sum, { text }) => sum + text.length, 0);
  if (chars > contextTokens * MAX_CHARS_PER_TOKEN)
    return overflow(`A prompt of ${chars} characters`);
  let grammar: LlamaGrammar;
  try {
    prompt = engine.chat(request.messages);
    grammar = await engine.grammarFor(request.schemaJson);
  } catch (error) {
    return end(Finish.FAILED, `Cannot use this prompt or its schema: ${messageOf(error)}`);
  }
  if (prompt.length >= contextTokens) return overflow(`A prompt of ${prompt.length} tokens`);

  const decode = tokenDecoder(model);
  const sample = onStep === undefined ? plainly : weighing;
  const stateNow = onState && (await engine.exposeStates());
  const [first] = request.messages;
  await engine.prefixes.turnTo(engine.sequence, first?.role === Role.SYSTEM ? first.text : '');
  const batch = await prefill(engine, prompt, signal);
  for await (const { token, step } of sample(engine, batch, grammar, temperature)) {
    signal.throwIfAborted();
    outputTokens++;
    const isEnd = model.isEogToken(token);
    const text = isEnd ? '' : decode(token);
    if (step !== undefined && !isEnd) onStep?.(step);
    if (stateNow !== undefined) onState?.(stateNow(), text);
    if (isEnd) return end(Finish.STOP);
    if (text !== '') onText(text);
    signal.throwIfAborted();
    if (outputTokens >= request.maxOutputTokens) {
      return end(Finish.TRUNCATED, `The answer reached its cap of ${outputTokens} tokens.`);
    }
    // One step more, and the library would drop the start of the prompt to make room.
    if (prompt.length + outputTokens >= contextTokens)
      return overflow('The prompt with its answer');
    engine.pace();
  }
  return end(Finish.FAILED, 'llama.cpp stopped before the answer ended.');
}

/** Reads what the last conversation does not share with this one. Returns the last batch, unread. */
async function prefill(engine: Engine, prompt: Token[], signal: AbortSignal): Promise<Token[]> {
  const { sequence } = engine;
  // The last token is always read again, for its logits.
  await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
  for (;;) {
    signal.throwIfAborted();
    engine.pace();
    const from = sequence.nextTokenIndex;
    const batch = prompt.slice(from, from + PREFILL_BATCH_TOKENS);
    if (from + batch.length === prompt.length) return batch;
    await sequence.evaluateWithoutGeneratingNewTokens(batch);
  }
}
