import type { ModelConfig } from '@interlock/config';
import { z } from 'zod';
import type { Schema } from '../dialects/schema.ts';
import type { ModelRequest } from '../provider.ts';
import { MAX_RIVALS, wantsSteps, type Piece, type Step } from '../tokens.ts';

/** As good as impossible: a decision that rests on such a token has no confidence left. */
const UNKNOWN_LOGPROB = -9_999;

const piece = z.object({
  token: z.string(),
  logprob: z.number().catch(NaN),
  bytes: z.array(z.number()).nullish(),
});
const entries = z.array(piece.extend({ top_logprobs: z.array(piece).nullish() }));

/** OpenAI and Ollama ask, and answer, in the same form. */
export function logprobFields(request: ModelRequest, rivals = MAX_RIVALS): Schema {
  return wantsSteps(request) ? { logprobs: true, top_logprobs: rivals } : {};
}

/** A server refuses `top_logprobs` by itself, so the user's own goes only with `logprobs`. */
export function paramsFor({ params }: ModelConfig, request: ModelRequest): Schema {
  return wantsSteps(request) ? params : { ...params, top_logprobs: null };
}

/** An odd list costs the confidence, since the tokens no longer spell the text, but not the answer. */
export function stepsIn(logprobs: unknown): Step[] {
  return (entries.safeParse(logprobs).data ?? []).map((entry) => {
    const chosen = pieceOf(entry);
    const top = (entry.top_logprobs ?? []).map(pieceOf);
    if (hidesItsStart(chosen, top)) return { ...chosen, logprob: UNKNOWN_LOGPROB, rivals: [] };
    const itself = top.findIndex(({ bytes }) => Buffer.compare(bytes, chosen.bytes) === 0);
    return { ...chosen, rivals: top.filter((_, at) => at !== itself) };
  });
}

/** Of a split character, llama-server gives the whole text with the last token's numbers alone. */
function hidesItsStart(chosen: Piece, top: readonly Piece[]): boolean {
  const continues = ({ bytes: [first = 0] }: Piece): boolean => first >> 6 === 0b10;
  return (chosen.bytes[0] ?? 0) >= 0xc0 && top.slice(0, 2).some(continues);
}

function pieceOf({ token, logprob, bytes }: z.output<typeof piece>): Piece {
  return { bytes: bytes?.length ? Buffer.from(bytes) : Buffer.from(token), logprob };
}

const BROKEN = Buffer.from('\uFFFD');

/**
 * Ollama turns the bytes of a token that holds part of a character into U+FFFD. It sends such tokens
 * in one line with their `text`, so they become one step that takes its bytes from there.
 */
export function withWholeCharacters(steps: readonly Step[], text: string): readonly Step[] {
  const isBroken = ({ bytes }: Piece): boolean => Buffer.from(bytes).includes(BROKEN);
  const [from, to] = [steps.findIndex(isBroken), steps.findLastIndex(isBroken) + 1];
  const first = steps[from];
  if (first === undefined) return steps;
  const [before, after] = [steps.slice(0, from), steps.slice(to)];
  const size = (some: readonly Step[]): number =>
    some.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const bytes = Buffer.from(text).subarray(size(before), Buffer.byteLength(text) - size(after));
  const logprob = steps.slice(from, to).reduce((sum, step) => sum + step.logprob, 0);
  // A broken rival may be this very character, so its probability is left unexplained.
  const rivals = first.rivals.filter((rival) => !isBroken(rival));
  return [...before, { bytes, logprob, rivals }, ...after];
}
