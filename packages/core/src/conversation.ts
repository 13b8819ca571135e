import { parseObject, type Scene } from '@interlock/scene';
import {
  Quote,
  Role,
  type ChatMessage,
  type Example,
  type Mask,
  type Prompted,
  type Span,
} from '@interlock/wire';
import { hiderOf } from './hidden.ts';
import { partsOf } from './parts.ts';
import { present, turnsOf, type TaskState } from './state.ts';
import { seatIn } from './steps.ts';

/** The exact messages that a prompt's spans stand for. */
export function conversationOf(
  task: TaskState,
  scene: Scene,
  { spans, hidden, masking }: Pick<Prompted, 'spans' | 'hidden' | 'masking'>,
): ChatMessage[] {
  const messages: ChatMessage[] = [];
  for (const [at, span] of spans.entries()) {
    const masks = masking?.masks.filter((mask) => mask.span === at) ?? [];
    const [last, text] = [messages.at(-1), masked(spanText(task, scene, span), masks)];
    if (last?.role === span.role) last.text += text;
    else messages.push({ role: span.role, text });
  }
  if (masking !== undefined) return messages;

  // A prompt of the first edition names only the values.
  const hide = hiderOf(hidden);
  return messages.map(({ role, text }) => ({
    role,
    text: role === Role.SYSTEM ? text : hide(text),
  }));
}

/** The masks are in order, and do not overlap. */
export function masked(source: string, masks: readonly Omit<Mask, 'span'>[]): string {
  let [shown, at] = ['', 0];
  for (const { start, end, text } of masks) {
    shown += source.slice(at, start) + text;
    at = end;
  }
  return shown + source.slice(at);
}

/** An example's label, as a model would have answered. */
function answerOf({ action, argsJson }: Example): string {
  return `{"action":${JSON.stringify(action)},"args":${argsJson}}`;
}

export function spanText(task: TaskState, scene: Scene, span: Span): string {
  const content = present(span.content, "a span's content");
  switch (content.$case) {
    case 'text':
      return content.value;
    case 'passageId': {
      const passage = task.retrieved?.passages.find(({ id }) => id === content.value);
      return present(passage, `the passage ${content.value}`).text;
    }
    case 'example': {
      const example = present(scene.source.examples[content.value], `example ${content.value}`);
      return `${example.inputJson}\n${answerOf(example)}`;
    }
    case 'part':
      return JSON.stringify(partsOf(task, scene)[content.value - 1]);
    case 'toolStep': {
      const turn = turnsOf(task, seatIn(content.value))[Number(content.value.split('/')[2]) - 1];
      return present(turn?.tool, `the result at ${content.value}`).resultJson;
    }
    case 'quote': {
      if (content.value === Quote.INPUT_WITHOUT_ID)
        return JSON.stringify({ ...parseObject(task.submitted.inputJson), id: undefined });
      const quotable: Partial<Record<Quote, string>> = {
        [Quote.INSTRUCTIONS]: scene.source.instructions,
        [Quote.INPUT]: task.submitted.inputJson,
        [Quote.FACTS]: task.gathered?.factsJson,
      };
      return present(quotable[content.value], `the text of ${content.value}`);
    }
  }
}
