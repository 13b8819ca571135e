import { Measure, type Breaker, type Token } from '@interlock/wire';

/** The most that OpenAI, vLLM and Ollama give. */
export const MAX_RIVALS = 20;
/** The most that OpenAI's reasoning models give. */
export const FEW_RIVALS = 5;
/** What a model that thinks gets beyond the scene's cap, which is meant for the answer. */
export const THINKING_TOKENS = 8_192;
const MAX_TOKENS = 16_384;
const MAX_RIVAL_BYTES = 512 * 1_024;
const WIRE_BYTES_PER_TOKEN = 13;
const LEAST_LOGPROB = Math.log(1e-12);

/** One token as a provider reports it. Its bytes may be part of a character. */
export interface Piece {
  readonly bytes: Uint8Array;
  readonly logprob: number;
}

export interface Step extends Piece {
  /** Itself left out. */
  readonly rivals: readonly Piece[];
}

interface Asked {
  readonly measure?: Measure;
  readonly breaker?: Breaker | undefined;
}

export const wantsTokens = ({ measure }: Asked): boolean =>
  measure === Measure.LOGPROBS || measure === Measure.COMBINED;

/** Some breakers read the probabilities as they come, and keep none. */
export function wantsSteps(asked: Asked): boolean {
  const signal = asked.breaker?.signal?.$case;
  return wantsTokens(asked) || signal === 'entropy' || signal === 'recording';
}

/**
 * The tokens that spell `text`, in a bounded size. What is dropped is then probability that no rival
 * shows, which can only lower a confidence.
 */
export function tokensOf(steps: readonly Step[], text: string): Token[] {
  const tokens = spelling(wholeCharacters(steps), text);
  const isSound = tokens.every(({ logprob }) => Number.isFinite(logprob));
  if (!isSound || tokens.length > MAX_TOKENS) return [];

  let bytesLeft = MAX_RIVAL_BYTES;
  const fits = ({ text: rival }: Token): boolean =>
    (bytesLeft -= Buffer.byteLength(rival) + WIRE_BYTES_PER_TOKEN) >= 0;
  return tokens.map((token) => ({ ...token, rivals: token.rivals.filter(fits) }));
}

/** The tokens of one character become one. Only the first had rivals that begin where it does. */
function wholeCharacters(steps: readonly Step[]): Token[] {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const tokens: Token[] = [];
  let open: Token | undefined;
  let heldBytes = 0;
  for (const { bytes, logprob, rivals } of steps) {
    const text = decoder.decode(bytes, { stream: true });
    if (open === undefined) tokens.push((open = { text: '', logprob: 0, rivals: kept(rivals) }));
    open.text += text;
    open.logprob += logprob;
    heldBytes = Math.max(0, heldBytes + bytes.length - Buffer.byteLength(text));
    if (heldBytes === 0) open = undefined;
  }
  return tokens;
}

function kept(rivals: readonly Piece[]): Token[] {
  return rivals
    .filter(({ logprob }) => logprob >= LEAST_LOGPROB)
    .slice(0, MAX_RIVALS)
    .map(({ bytes, logprob }) => ({ text: Buffer.from(bytes).toString(), logprob, rivals: [] }));
}

/** Some servers also list the tokens of their reasoning, and the one that ends the turn. */
function spelling(tokens: readonly Token[], text: string): Token[] {
  const start = tokens
    .map((token) => token.text)
    .join('')
    .lastIndexOf(text);
  let at = 0;
  const inside = tokens.filter((token) => {
    const from = at;
    at += token.text.length;
    return from >= start && from < start + text.length;
  });
  return inside.map((token) => token.text).join('') === text ? inside : [];
}
