import { reasoningOf, type ModelConfig } from '@interlock/config';
import { Role } from '@interlock/wire';
import { z } from 'zod';
import { translator } from '../dialects/index.ts';
import type { Stream } from '../provider.ts';
import { text, tokens } from './fields.ts';
import { chatMessages, requestBody, SCHEMA_SLOT, type Protocol, type Reply } from './protocol.ts';

/** This version refuses any `temperature`, so none is sent. */
const VERSION = '2026-10-21';

const block = z.object({ type: text, text, thinking: text, stop_reason: text });

const message = z.object({
  model: text,
  content: z.array(block).nullish(),
  stop_reason: text,
  usage: z
    .object({
      input_tokens: tokens,
      cache_read_input_tokens: tokens,
      cache_creation_input_tokens: tokens,
      output_tokens: tokens,
    })
    .nullish(),
});

const event = message.extend({
  message: message.nullish(),
  content_block: block.nullish(),
  delta: block.nullish(),
});

/** Anthropic's Messages API. */
export function protocol(config: ModelConfig): Protocol {
  const constrains = config.schemaDialect !== 'none';
  const translate = translator(constrains && config.schemaDialect !== 'full' ? 'compact' : 'full');
  const format = { type: 'json_schema', schema: SCHEMA_SLOT };
  let stopsThinking = reasoningOf(config).asks === 'off';

  return {
    defaultUrl: 'https://api.anthropic.com',
    paths(base) {
      const root = base.replace(/\/v1(\/messages)?$/, '');
      return { chat: `${root}/v1/messages`, models: `${root}/v1/models` };
    },
    headers: (apiKey) => ({ 'anthropic-version': VERSION, ...(apiKey && { 'x-api-key': apiKey }) }),
    framing: 'events',
    ownFields: ['thinking'],
    body({ messages, schemaJson, sceneSchemaJson, maxOutputTokens }) {
      const fields = {
        model: config.model,
        stream: true,
        max_tokens: maxOutputTokens,
        thinking: stopsThinking ? { type: 'disabled' } : undefined,
        output_config: constrains ? { format } : undefined,
      };
      const system = messages.filter(({ role }) => role === Role.SYSTEM).map((each) => each.text);
      // A blank turn is refused, and a correction may quote a blank answer.
      const turns = messages
        .filter(({ role }) => role !== Role.SYSTEM)
        .map((turn) => (turn.text.trim() === '' ? { ...turn, text: '(empty)' } : turn));
      const prompt = { system: system.join('\n\n') || undefined, messages: chatMessages(turns) };
      // Anthropic limits how often it compiles a schema, and keeps each for a day. So a scene has one.
      const schema = translate(sceneSchemaJson ?? schemaJson);
      return requestBody(fields, config.params, schema, prompt);
    },
    read,
    adapt(field) {
      if (field === 'thinking') stopsThinking = false;
      return field === 'thinking';
    },
  };
}

function read(raw: unknown, reply: Reply, stream: Stream): void {
  const parsed = event.parse(raw);
  const { model, content, stop_reason, usage } = parsed.message ?? parsed;
  if (model) reply.model = model;
  reply.reason ||= parsed.delta?.stop_reason ?? stop_reason ?? '';
  reply.outputTokens = usage?.output_tokens ?? reply.outputTokens;
  if (usage?.input_tokens !== undefined) {
    const cached = (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0);
    reply.inputTokens = Math.max(reply.inputTokens ?? 0, usage.input_tokens + cached);
  }
  for (const said of [...(content ?? []), parsed.content_block, parsed.delta]) {
    // Newer models leave the text of a thinking block empty.
    reply.hasThought ||= said?.type?.endsWith('thinking') ?? false;
    if (said?.thinking) stream.onReasoning?.(said.thinking);
    if (said?.text) stream.onText(said.text);
  }
}
