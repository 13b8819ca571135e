import {
  asText,
  ExpressionError,
  isObject,
  own,
  type EventRule,
  type Json,
  type JsonObject,
} from '@interlock/scene';
import { IntakeError, type Submission } from '@interlock/tasks/intake';

/** What came in, and the task that it becomes where a rule does not say otherwise. */
export interface Event {
  /** What rules see as `event`. */
  readonly value: JsonObject;
  readonly key: string;
  readonly input: Json;
}

export class EventError extends Error {
  override readonly name = 'EventError';
  readonly code = 'BAD_EVENT';
  readonly retryable = false;
}

/** No further try could make a task of the event, so it is parked. */
export const isUnusable = (error: unknown): boolean =>
  [EventError, ExpressionError, IntakeError].some((kind) => error instanceof kind);

/** The task of the first rule that takes the event. Undefined when none does. */
export function submissionOf(
  connection: string,
  rules: readonly EventRule[],
  event: Event,
  nowMs: number,
): Submission | undefined {
  const scope = { input: {}, event: event.value, nowMs };
  const rule = rules.find(({ when }) => when?.evaluate(scope) ?? true);
  if (rule === undefined) return undefined;

  const key = rule.key === undefined ? event.key : keyOf(rule.key.evaluate(scope));
  if (key === undefined)
    throw new EventError("The event's key is not a text or a number. Fix the rule's key.");
  const input = rule.input === undefined ? event.input : rule.input(scope);
  return {
    id: `${connection}:${key}`,
    key,
    scene: rule.scene,
    input: typeof input === 'string' ? { text: input } : input,
  };
}

function keyOf(value: Json | undefined): string | undefined {
  return (typeof value === 'string' && value !== '') || typeof value === 'number'
    ? asText(value)
    : undefined;
}

/** A CloudEvent is known by its source and id; other JSON by its id, or else by where it lay. */
export function eventOf(value: JsonObject, position: string): Event {
  const id = keyOf(own(value, 'id'));
  if (own(value, 'specversion') === undefined) return { value, key: id ?? position, input: value };

  const source = keyOf(own(value, 'source'));
  if (id === undefined || source === undefined || own(value, 'type') === undefined) {
    throw new EventError('The CloudEvent lacks one of id, source and type. Send all three.');
  }
  const data = own(value, 'data') ?? {};
  return {
    value,
    key: `${source.replace(/[%#]/g, encodeURIComponent)}#${id}`,
    input: isObject(data) || typeof data === 'string' ? data : { data },
  };
}
