import { reasoningOf, type ModelConfig } from '@interlock/config';
import { z } from 'zod';
import { translator } from '../dialects/index.ts';
import type { Stream } from '../provider.ts';
import { temperatureFor } from '../temperature.ts';
import { text, tokens } from './fields.ts';
import { logprobFields, paramsFor, stepsIn, withWholeCharacters } from './logprobs.ts';
import {
  bearer,
  chatMessages,
  requestBody,
  SCHEMA_SLOT,
  type Protocol,
  type Reply,
} from './protocol.ts';

const line = z.object({
  model: text,
  message: z.object({ content: text, thinking: text }).nullish(),
  logprobs: z.unknown().optional(),
  done_reason: text,
  prompt_eval_count: tokens,
  eval_count: tokens,
});

/** Ollama's native API, the only one that can set its context and stop it from cutting prompts. */
export function protocol(config: ModelConfig): Protocol {
  const translate = translator(config.schemaDialect === 'strict' ? 'strict' : 'full');
  const stopsThinking = reasoningOf(config).asks === 'off';

  return {
    defaultUrl: 'http://127.0.0.1:11434',
    paths(base) {
      const root = base.replace(/\/(v1|api|api\/chat)$/, '');
      return { chat: `${root}/api/chat`, models: `${root}/api/tags` };
    },
    headers: bearer,
    framing: 'lines',
    toGetModel: 'fetch it with `ollama pull`',
    buildsGrammar: (config.schemaDialect ?? 'full') === 'full',
    body(request) {
      const fields = {
        model: config.model,
        stream: true,
        truncate: false,
        shift: false,
        think: stopsThinking ? false : undefined,
        format: config.schemaDialect === 'none' ? undefined : SCHEMA_SLOT,
        ...logprobFields(request),
        options: {
          num_ctx: config.contextTokens,
          num_predict: request.maxOutputTokens,
          temperature: temperatureFor(config, request),
        },
      };
      const prompt = { messages: chatMessages(request.messages) };
      return requestBody(fields, paramsFor(config, request), translate(request.schemaJson), prompt);
    },
    read,
  };
}

function read(event: unknown, reply: Reply, stream: Stream): void {
  const { model, message, logprobs, done_reason, prompt_eval_count, eval_count } =
    line.parse(event);
  if (model) reply.model = model;
  reply.reason ||= done_reason ?? '';
  reply.inputTokens = prompt_eval_count ?? reply.inputTokens;
  reply.outputTokens = eval_count ?? reply.outputTokens;
  if (stream.onStep)
    withWholeCharacters(
      stepsIn(logprobs),
      (message?.thinking ?? '') + (message?.content ?? ''),
    ).forEach(stream.onStep);
  if (message?.thinking) stream.onReasoning?.(message.thinking);
  if (message?.content) stream.onText(message.content);
}
