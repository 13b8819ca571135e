import type { Json, ModelObject } from '@interlock/sdk';

/** A text is sent as it stands, so a test can give one that is not JSON. */
export type Answer =
  | string
  | {
      readonly action: string;
      readonly args?: object;
      /** From 0 to 1, and only for a scene with an error ceiling. */
      readonly confidence?: number;
    };

export interface Prompt {
  /** The scene's instructions, the task, and then each earlier answer with what came of it. */
  readonly messages: readonly { readonly role: string; readonly text: string }[];
  /** All of them together. */
  readonly text: string;
  /** The task's input as the model sees it, so with personal data hidden. */
  readonly input: Readonly<Record<string, Json>>;
}

export interface ScriptedModel extends ModelObject {
  /** What it has been asked, in order. */
  readonly prompts: readonly Prompt[];
}

/** The part of the AI SDK's call that is read here. */
interface Call {
  readonly prompt: readonly {
    readonly role: string;
    readonly content: string | readonly { readonly text?: string }[];
  }[];
}

/** A model that gives these answers, one for each call, or asks a function for each. */
export function scriptedModel(
  script: readonly Answer[] | ((prompt: Prompt) => Answer | Promise<Answer>),
): ScriptedModel {
  const prompts: Prompt[] = [];

  function answerTo(prompt: Prompt): Answer | Promise<Answer> {
    const calls = prompts.push(prompt);
    const answer = typeof script === 'function' ? script(prompt) : script[calls - 1];
    if (answer !== undefined) return answer;
    const last = prompt.messages.at(-1)?.text.slice(-500) ?? '';
    throw new Error(`The script has no answer for call ${calls}, whose prompt ends: ${last}`);
  }

  return {
    specificationVersion: 'v2',
    provider: 'interlock',
    modelId: 'scripted',
    // Agreement, the default, would take five answers from the script for each prompt.
    interlockSettings: { confidence: 'stated' },
    prompts,
    async doGenerate(call: Call) {
      const answer = await answerTo(promptOf(call));
      const text =
        typeof answer === 'string'
          ? answer
          : JSON.stringify({ ...answer, args: answer.args ?? {} });
      return { content: [{ type: 'text', text }], finishReason: 'stop', usage: {}, warnings: [] };
    },
  };
}

function promptOf({ prompt }: Call): Prompt {
  const messages = prompt.map(({ role, content }) => ({
    role,
    text: typeof content === 'string' ? content : content.map(({ text }) => text).join(''),
  }));
  return {
    messages,
    text: messages.map(({ text }) => text).join('\n\n'),
    get input() {
      const [json = '{}'] = /(?<=^# Task\n\n).*/m.exec(messages[1]?.text ?? '') ?? [];
      return JSON.parse(json) as Prompt['input'];
    },
  };
}
