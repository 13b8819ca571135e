import { Role, type ChatMessage } from '@interlock/wire';
import { asSchema, isSchema, type Schema } from '../dialects/schema.ts';
import type { ModelRequest, Stream } from '../provider.ts';
import type { Complaint } from './complaint.ts';

/** What differs between providers: where to post, what to send and how to read the reply. */
export interface Protocol {
  readonly defaultUrl: string;
  /** The paths for chat and for the list of models, given the base URL's path with no last slash. */
  paths(base: string): { readonly chat: string; readonly models: string };
  headers(apiKey: string | undefined): Record<string, string>;
  readonly framing: 'events' | 'lines';
  /** The server builds a grammar of its own from the `full` dialect, which may still be too much. */
  readonly buildsGrammar?: boolean;
  /** Fields of its requests that only this protocol has, and that a server may refuse. */
  readonly ownFields?: readonly string[];
  /** What a person can do about a model that the server lacks. */
  readonly toGetModel?: string;
  body(request: ModelRequest): string;
  /** Takes in one event, or one whole reply from a server that does not stream. */
  read(event: unknown, reply: Reply, stream: Stream): void;
  /** Learns from the refusal of a field that is not the user's own. False if it cannot do without it. */
  adapt?(field: string, complaint: Complaint): boolean;
}

/** What a reply has said so far, apart from its text. */
export interface Reply {
  reason: string;
  refusal: string;
  model: string;
  hasThought: boolean;
  /** Absent until the server says. */
  inputTokens?: number | undefined;
  outputTokens?: number | undefined;
}

export function chatMessages(
  messages: readonly ChatMessage[],
): { role: string; content: string }[] {
  return messages.map(({ role, text }) => ({
    role: role === Role.SYSTEM ? 'system' : role === Role.ASSISTANT ? 'assistant' : 'user',
    content: text,
  }));
}

export function bearer(apiKey: string | undefined): Record<string, string> {
  return apiKey === undefined ? {} : { authorization: `Bearer ${apiKey}` };
}

/** Marks where `requestBody` puts the schema, which is JSON already. */
export const SCHEMA_SLOT = '\u0000schema';

/**
 * Lays the user's `params` over our fields: objects merge one level deep, and null removes a field.
 * The task's text is added last, so nothing in it can be taken for the schema's slot.
 */
export function requestBody(
  fields: Schema,
  params: Schema,
  schemaJson: string,
  prompt: Schema,
): string {
  const merged = { ...fields };
  for (const [name, value] of Object.entries(params)) {
    if (name in prompt) continue;
    merged[name] = isSchema(value) ? { ...asSchema(fields[name]), ...value } : (value ?? undefined);
  }
  const settings = JSON.stringify(merged).replace(JSON.stringify(SCHEMA_SLOT), () => schemaJson);
  return `${settings.slice(0, -1)},${JSON.stringify(prompt).slice(1)}`;
}
