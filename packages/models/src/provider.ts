import type { Host } from '@interlock/base/host';
import type { Answer, Breaker, ChatMessage, Measure } from '@interlock/wire';
import type { Step } from './tokens.ts';

export interface ModelRequest {
  readonly messages: readonly ChatMessage[];
  /** Kept as text, since most tasks of a scene share it and what is derived from it is cached. */
  readonly schemaJson: string;
  /** The schema before the task's `choices` narrowed it, where that differs. */
  readonly sceneSchemaJson?: string | undefined;
  readonly maxOutputTokens: number;
  readonly measure?: Measure;
  readonly breaker?: Breaker | undefined;
  /** A further answer, to see whether it agrees with the first. */
  readonly isSample?: boolean;
}

/** How a stream ended. Its text went to `onText`. */
export type Ending = Omit<Answer, 'text' | 'durationMs' | 'tokens' | 'samples'>;

export type Usage = Pick<Answer, 'inputTokens' | 'outputTokens'>;

/** Undefined where the server has not said. */
export type Counts = { readonly [Name in keyof Usage]?: number | undefined };

export interface Stream {
  /** The prompt has left for the server. */
  readonly onSent?: () => void;
  /** Takes the server's counts as they come, so that a stream which breaks is still paid for. */
  readonly onUsage?: (counts: Counts) => void;
  readonly onText: (text: string) => void;
  /** Thinking that comes apart from the answer. It is watched for loops, and not kept. */
  readonly onReasoning?: (text: string) => void;
  /** Takes each token's probabilities, if the request asks for them. */
  readonly onStep?: ((step: Step) => void) | undefined;
  /** Takes the hidden state that each token was chosen from, after its step and before its text. */
  readonly onState?: ((state: Float32Array, token: string) => void) | undefined;
  /** Stops generation upstream, and rejects the call. */
  readonly signal: AbortSignal;
}

/** One way to reach a model. It makes one try per call; the pool does the retrying. */
export interface Provider {
  /** Does the slow work, such as a download, that should not count against a task's deadline. */
  prepare(): Promise<void>;
  /** Rejects with a `ModelError` for a fault that is not this prompt's own. */
  generate(request: ModelRequest, stream: Stream): Promise<Ending>;
  /** The hash of the weights. Only a provider that has this gives hidden states. */
  modelHash?(): Promise<string>;
  close(): Promise<void>;
}

/** All that models take from their program. No notice holds a secret. */
export type ModelHost = Pick<Host, 'env' | 'notify'>;
