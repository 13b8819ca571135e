import { conversationOf, offersOf, scopeOf, type TaskState } from '@interlock/core';
import { redactionFor, type JsonObject, type Scene } from '@interlock/scene';
import { filled, Prompted, Role, type ChatMessage } from '@interlock/wire';
import { maskerFor, sourceOf } from './mask/sources.ts';
import { compose } from './prompt/compose.ts';

/** A task's first prompt, with this answer to it. Undefined if no one prompt was asked for it. */
export function demonstrationOf(
  task: TaskState,
  scene: Scene,
  action: string,
  args: JsonObject,
): ChatMessage[] | undefined {
  const openings = [...task.seats.values()].flatMap(({ turns }) => turns[0]?.prompted ?? []);
  if (openings.length === 0 || scene.parts !== undefined) return undefined;
  const prompted = openings.find(({ spans }) => spans.length > 0) ?? composed(task, scene);

  // A reviewer may have typed personal data that the prompt never held.
  const redaction = redactionFor(scene.redact, prompted.masking?.redacts !== true);
  const masker = maskerFor(asOf(task, prompted), 1, redaction);
  for (const span of prompted.spans)
    if (span.role === Role.USER && span.content?.$case !== 'text')
      masker.read(sourceOf(task, scene, span));
  const argsJson = masker.mask({ text: JSON.stringify(args), form: 'json' }).text;
  const text = `{"action":${JSON.stringify(action)},"args":${argsJson}}`;
  return [...conversationOf(task, scene, prompted), { role: Role.ASSISTANT, text }];
}

/** What a hosted model would have been shown, where `precedent` alone was asked. */
function composed(task: TaskState, scene: Scene): Prompted {
  const unasked = asOf(task);
  const reader = { budget: Infinity, redaction: redactionFor(scene.redact, false) };
  return filled(Prompted, compose(unasked, scene, offersOf(scene, scopeOf(unasked)), reader));
}

/** The task with this prompt open, or before it had any. */
function asOf(task: TaskState, prompted?: Prompted): TaskState {
  const turns = prompted === undefined ? [] : [{ prompted }];
  return { ...task, seats: new Map([[1, { turns, awaitedUntilMs: 0 }]]) };
}
