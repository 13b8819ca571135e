import { conversationOf, fold } from '@interlock/core';
import type { Ports } from '@interlock/runner';
import type { JsonObject } from '@interlock/scene';
import type { ChatMessage, Entry } from '@interlock/wire';
import { entryJson } from './entry-json.ts';

export async function journalJson(
  ports: Pick<Ports, 'catalog'>,
  id: string,
  entries: readonly Entry[],
): Promise<JsonObject[]> {
  const prompts = await promptsOf(ports, id, entries);
  return entries.map((entry) => entryJson(entry, prompts.get(entry.step), entries));
}

/** The messages of each prompt, by its step. Each quotes the scene and facts of its own round. */
export async function promptsOf(
  { catalog }: Pick<Ports, 'catalog'>,
  id: string,
  entries: readonly Entry[],
): Promise<Map<string, ChatMessage[]>> {
  const prompts = new Map<string, ChatMessage[]>();
  for (const entry of entries) {
    if (entry.body?.$case !== 'prompted') continue;
    const soFar = entries.filter(
      (other) =>
        roundOf(other) < roundOf(entry) ||
        (roundOf(other) === roundOf(entry) && other.body?.$case !== 'reopened'),
    );
    const task = fold(id, soFar);
    prompts.set(entry.step, conversationOf(task, await catalog.of(task), entry.body.value));
  }
  return prompts;
}

/** The submission comes before every round. */
const roundOf = ({ step }: Entry): number => Number.parseInt(step, 10) || 0;
