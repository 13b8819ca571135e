export type Params = Readonly<Record<string, unknown>>;

/** How a model's thinking is handled. Servers count thinking against the cap on output tokens. */
export interface Reasoning {
  /** What to ask the server for. Undefined leaves it to `params`, or to the server. */
  readonly asks: 'off' | 'low' | undefined;
  /** It thinks even so, and needs tokens beyond the scene's cap. */
  readonly thinks: boolean;
  /** It is known to think more when it is not asked, so asking changes its answers. */
  readonly isLowered: boolean;
  readonly takesTemperature: boolean;
  readonly hasProbabilities: boolean;
}

export const PLAIN: Reasoning = {
  asks: undefined,
  thinks: false,
  isLowered: false,
  takesTemperature: true,
  hasProbabilities: true,
};

/** Behind a chat completions server. */
export function chatReasoning(name: string, params: Params): Reasoning {
  // `reasoning` is OpenRouter's spelling.
  const isSet = 'reasoning_effort' in params || 'reasoning' in params;
  const effort = params.reasoning_effort ?? field(params.reasoning, 'effort');
  const isOff = effort === 'none' || field(params.reasoning, 'enabled') === false;

  const gpt = gptThinking(name);
  if (gpt !== undefined) {
    const isTurnedOff = gpt !== 'always' && !isSet;
    const thinks = !isTurnedOff && !isOff && (gpt !== 'when asked' || effort !== undefined);
    return {
      asks: isTurnedOff ? 'off' : undefined,
      thinks,
      isLowered: isTurnedOff && gpt === 'by default',
      takesTemperature: !thinks,
      hasProbabilities: !thinks,
    };
  }
  if (/\bgemini-/.test(name)) {
    // Not every Gemini takes less than `low`, and it refuses an effort beside `thinking_config`.
    const isLowered = !isSet && !('extra_body' in params);
    const asks = isLowered ? 'low' : undefined;
    return { ...PLAIN, asks, thinks: !isOff, isLowered, hasProbabilities: false };
  }
  if (/\bclaude-/.test(name))
    return { ...PLAIN, thinks: claudeThinking(name) !== 'when asked', hasProbabilities: false };
  return { ...PLAIN, thinks: (effort !== undefined || name.includes('gpt-oss')) && !isOff };
}

type Thinking = 'when asked' | 'by default' | 'always';

/** Undefined for all but OpenAI's reasoning models. */
function gptThinking(name: string): Thinking | undefined {
  if (/(^|[/:])o\d(-|$)/.test(name)) return 'always';
  const version = Number(/\bgpt-([5-9](\.\d+)?)\b/.exec(name)?.[1]);
  if (Number.isNaN(version)) return undefined;
  const isLateSol = version >= 6.1 && /-sol\b/.test(name);
  if (version === 5 || isLateSol || /-(astra|pro|codex|chat)\b/.test(name)) return 'always';
  return version < 5.5 ? 'when asked' : 'by default';
}

function claudeThinking(name: string): Thinking {
  if (/claude-(fable|mythos)|claude-(opus|sonnet)-5[-.]\d\b/.test(name)) return 'always';
  return /claude-[a-z]+-[5-9]\b/.test(name) ? 'by default' : 'when asked';
}

export function claudeReasoning(name: string, params: Params): Reasoning {
  const thinking = claudeThinking(name);
  const base = { ...PLAIN, takesTemperature: false, hasProbabilities: false };
  // Anthropic refuses to turn thinking off at a high effort.
  const isSet = 'thinking' in params || field(params.output_config, 'effort') !== undefined;
  if (!isSet && thinking !== 'always')
    return { ...base, asks: 'off', isLowered: thinking === 'by default' };
  const type = field(params.thinking, 'type');
  return { ...base, thinks: type === undefined ? thinking !== 'when asked' : type !== 'disabled' };
}

/** Families in Ollama's library that think unless they are told not to. */
const OLLAMA_THINKERS = /qwen3|deepseek-(r1|v3\.|v[4-9])|gemma4|magistral|glm-(4\.|5)|nemotron-3/;

export function ollamaReasoning(name: string, params: Params): Reasoning {
  const isThinker = OLLAMA_THINKERS.test(name) && !/instruct|coder/.test(name);
  // gpt-oss ignores `think: false`.
  if (name.includes('gpt-oss')) return { ...PLAIN, thinks: true };
  if ('think' in params) return { ...PLAIN, thinks: Boolean(params.think ?? isThinker) };
  return { ...PLAIN, asks: 'off', isLowered: isThinker };
}

function field(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}
