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
