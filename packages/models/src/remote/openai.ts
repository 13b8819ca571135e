import type { ModelConfig } from '@interlock/config';
import { z } from 'zod';
import { translator } from '../dialects/index.ts';
import type { Stream } from '../provider.ts';
import { temperatureFor } from '../temperature.ts';
import { Effort } from './effort.ts';
import { text, tokens } from './fields.ts';
import { logprobFields, paramsFor, stepsIn } from './logprobs.ts';
import {
  bearer,
  chatMessages,
  requestBody,
  SCHEMA_SLOT,
  type Protocol,
  type Reply,
} from './protocol.ts';

const EFFORT_FIELDS = ['reasoning_effort', 'temperature', 'logprobs', 'top_logprobs'];

const message = z.object({
  content: z.union([text, z.array(z.object({ text }))]).optional(),
  refusal: text,
  reasoning: text,
  reasoning_content: text,
});

const chunk = z.object({
  model: text,
  choices: z
    .array(
      z.object({
        index: z.number().nullish(),
        delta: message.nullish(),
        message: message.nullish(),
        logprobs: z.object({ content: z.unknown() }).nullish().catch(undefined),
        finish_reason: text,
      }),
    )
    .nullish(),
  usage: z
    .object({
      prompt_tokens: tokens,
      completion_tokens: tokens,
      total_tokens: tokens,
      completion_tokens_details: z.object({ reasoning_tokens: tokens }).nullish().catch(undefined),
    })
    .nullish(),
});

/** Chat completions, as OpenAI, vLLM, llama.cpp and Gemini serve them. */
export function protocol(config: ModelConfig): Protocol {
  const dialect = config.schemaDialect ?? 'strict';
  const translate = translator(dialect === 'strict' ? 'strict' : 'full');
  const format = {
    type: 'json_schema',
    json_schema: { name: 'answer', strict: dialect === 'strict', schema: SCHEMA_SLOT },
  };
  const effort = new Effort(config);
  let capField = 'max_tokens' in config.params ? 'max_tokens' : 'max_completion_tokens';
  let asksForUsage = config.params.stream !== false;

  return {
    defaultUrl: 'https://api.openai.com/v1',
    paths(base) {
      const root = base === '' ? '/v1' : base.replace(/\/chat\/completions$/, '');
      return { chat: `${root}/chat/completions`, models: `${root}/models` };
    },
    headers: bearer,
    framing: 'events',
    buildsGrammar: dialect === 'full',
    body(request) {
      const fields = {
        model: config.model,
        stream: true,
        stream_options: asksForUsage ? { include_usage: true } : undefined,
        reasoning_effort: effort.level,
        temperature: effort.takesTemperature ? temperatureFor(config, request) : undefined,
        [capField]: request.maxOutputTokens,
        response_format: dialect === 'none' ? undefined : format,
        ...logprobFields(request, effort.rivals),
      };
      const prompt = { messages: chatMessages(request.messages) };
      return requestBody(fields, paramsFor(config, request), translate(request.schemaJson), prompt);
    },
    read,
    adapt(field, complaint) {
      if (field === 'max_completion_tokens') capField = 'max_tokens';
      else if (field === 'stream_options') asksForUsage = false;
      else if (EFFORT_FIELDS.includes(field)) effort.learn(field, complaint);
      else return false;
      return true;
    },
  };
}

function count(usage: NonNullable<z.output<typeof chunk>['usage']>, reply: Reply): void {
  const { prompt_tokens: input, completion_tokens: written, total_tokens: total = 0 } = usage;
  // Gemini bills its thinking as output, but shows it only in the total.
  const unlisted = input && written !== undefined ? Math.max(0, total - input - written) : 0;
  reply.inputTokens = input ?? reply.inputTokens;
  if (written !== undefined) reply.outputTokens = written + unlisted;
  reply.hasThought ||= unlisted > 0 || Boolean(usage.completion_tokens_details?.reasoning_tokens);
}

function read(event: unknown, reply: Reply, stream: Stream): void {
  const { model, choices, usage } = chunk.parse(event);
  if (model) reply.model = model;
  if (usage) count(usage, reply);

  const choice = choices?.find(({ index }) => !index);
  if (choice?.finish_reason) reply.reason ||= choice.finish_reason;
  if (stream.onStep) stepsIn(choice?.logprobs?.content).forEach(stream.onStep);
  const said = choice?.delta ?? choice?.message;
  if (!said) return;
  reply.refusal += said.refusal ?? '';
  const reasoning = said.reasoning_content ?? said.reasoning;
  if (reasoning) stream.onReasoning?.(reasoning);
  const content = Array.isArray(said.content)
    ? said.content.map((part) => part.text ?? '').join('')
    : said.content;
  if (content) stream.onText(content);
}
