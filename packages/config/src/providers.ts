import { chatReasoning, claudeReasoning, ollamaReasoning, PLAIN } from './reasoning.ts';
import type { Params, Reasoning } from './reasoning.ts';

/** What a provider can do. Code elsewhere asks this, and never tests a provider's name. */
export interface Capabilities {
  readonly defaults: { contextTokens: number; concurrency: number; timeoutMs: number };
  /** Its weights run in this process: prompts go to nobody else, and hidden states can be read. */
  readonly isLocal: boolean;
  /** Why `confidence: logprobs` and breakers cannot work with any of its models. */
  readonly noProbabilities?: string;
  /** How a model thinks, as far as its name (in lower case) and `params` tell. */
  readonly reasoning: (model: string, params: Params) => Reasoning;
}

const REMOTE = {
  isLocal: false,
  defaults: { contextTokens: 32_000, concurrency: 64, timeoutMs: 120_000 },
};
const SMALL = { contextTokens: 8_192, concurrency: 1, timeoutMs: 300_000 };

/** What `provider` may be in interlock.yaml. Each has its client in packages/models. */
const NAMED = {
  openai: { ...REMOTE, reasoning: chatReasoning },
  anthropic: {
    ...REMOTE,
    defaults: { ...REMOTE.defaults, contextTokens: 200_000, concurrency: 16 },
    noProbabilities: 'Anthropic gives no token probabilities.',
    reasoning: claudeReasoning,
  },
  ollama: { ...REMOTE, defaults: { ...SMALL, concurrency: 2 }, reasoning: ollamaReasoning },
  local: { defaults: SMALL, isLocal: true, reasoning: () => PLAIN },
} satisfies Record<string, Capabilities>;

export const PROVIDER_NAMES = Object.keys(NAMED) as (keyof typeof NAMED)[];

export type ProviderName = keyof typeof NAMED | 'ai-sdk';

const PROVIDERS: Record<ProviderName, Capabilities> = {
  ...NAMED,
  // Few of the AI SDK's providers pass probabilities on, so they are used only when asked for.
  'ai-sdk': {
    ...REMOTE,
    defaults: { ...REMOTE.defaults, concurrency: 16 },
    reasoning: () => ({ ...PLAIN, hasProbabilities: false }),
  },
};

interface Entry {
  readonly provider: ProviderName;
  readonly model?: string | undefined;
  readonly params: Params;
}

/** With no entry, as for a name that is no language model's, nothing is local and nothing is ruled out. */
export const capabilitiesOf = (
  entry: Partial<Pick<Entry, 'provider'>> | undefined,
): Capabilities =>
  entry?.provider ? PROVIDERS[entry.provider] : { ...REMOTE, reasoning: () => PLAIN };

/** A gateway may put a prefix before the name. Of a name that tells nothing, the client learns from replies. */
export const reasoningOf = (entry: Entry): Reasoning =>
  capabilitiesOf(entry).reasoning(entry.model?.toLowerCase() ?? '', entry.params);
