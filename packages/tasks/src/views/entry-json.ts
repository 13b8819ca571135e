import { isObject, type Json, type JsonObject } from '@interlock/scene';
import type { ChatMessage, Entry } from '@interlock/wire';
import { seatOf } from './seats.ts';
import { tell } from './story/tell.ts';
import { wordOf } from './task-json.ts';

const ENUMS = ['finish', 'standing', 'role', 'progress', 'measure'];
const TIMES = ['nowMs', 'deadlineMs', 'wakeMs'];
// A nonce is a credential while its prompt is open. The others mean nothing to a reader.
const HIDDEN = ['nonce', 'vector', 'spans', 'masking'];

/** An entry in the spelling of the task's own JSON: snake_case, ISO times, and JSON as values. */
export function entryJson(
  entry: Entry,
  messages: readonly ChatMessage[] | undefined,
  journal: readonly Entry[],
): JsonObject {
  const { step, atMs, body } = entry;
  const fields = JSON.parse(
    JSON.stringify({ ...seatOf(entry, journal), ...shownOf(entry), messages }),
  ) as JsonObject;
  return {
    step,
    at: new Date(atMs).toISOString(),
    kind: body?.$case ?? null,
    summary: tell(entry, journal).sentence,
    ...respell(fields),
    ...(entry.traceparent !== undefined && { traceparent: entry.traceparent }),
  };
}

function shownOf({ body }: Entry): object | undefined {
  switch (body?.$case) {
    case 'prompted': {
      const { hidden, attachments, ...rest } = body.value;
      const count = Object.keys(hidden).length;
      return { ...rest, hidden: count, ...(attachments.length > 0 && { attachments }) };
    }
    case 'routed':
      return { ...body.value, by: wordOf(body.value.by) };
    default:
      return body?.value;
  }
}

function respell(fields: JsonObject): JsonObject {
  const shown = Object.entries(fields).filter(([name]) => !HIDDEN.includes(name));
  return Object.fromEntries(
    shown.map(([name, value]): [string, Json] => {
      const snake = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
      if (typeof value === 'string' && snake.endsWith('_json'))
        return [snake.slice(0, -5), value === '' ? null : (JSON.parse(value) as Json)];
      if (typeof value === 'string' && ENUMS.includes(name)) return [snake, wordOf(value)];
      if (typeof value === 'number' && TIMES.includes(name))
        return [
          snake.slice(0, -3),
          value === 0 && name === 'wakeMs' ? null : new Date(value).toISOString(),
        ];
      return [snake, Array.isArray(value) ? value.map(nested) : nested(value)];
    }),
  );
}

const nested = (value: Json): Json => (isObject(value) ? respell(value) : value);
