import type { LanguageModelObject } from '@interlock/config';
import { z } from 'zod';
import { text, tokens } from '../remote/fields.ts';

/** Version 2 of the specification gives a number, and later ones give a breakdown. */
const count = z
  .union([z.number(), z.object({ total: tokens, reasoning: tokens })])
  .transform((given) =>
    typeof given === 'number' ? { total: tokens.parse(given), reasoning: 0 } : given,
  )
  .optional()
  .catch(undefined);

/** What is read of a stream's part. A whole result has the same fields as the part `finish`. */
const part = z.object({
  type: z.string(),
  delta: text,
  modelId: text,
  error: z.unknown().optional(),
  finishReason: z
    .union([
      z.string().transform((unified) => ({ unified, raw: undefined })),
      z.object({ unified: z.string(), raw: text }),
    ])
    .optional(),
  usage: z.object({ inputTokens: count, outputTokens: count, reasoningTokens: tokens }).optional(),
  providerMetadata: z
    .record(z.string(), z.object({ logprobs: z.array(z.unknown()).optional() }).catch({}))
    .nullish(),
});

const whole = part.omit({ type: true }).extend({
  content: z.array(z.object({ type: z.string(), text })),
  /** The answer apart from any other text, where a provider tells them apart. */
  structuredOutputText: text,
  response: z.object({ modelId: text }).nullish(),
});

/** Makes one call. It streams if the model can, since only then can a loop be cut short. */
export async function* partsOf(
  model: LanguageModelObject,
  options: { readonly abortSignal: AbortSignal },
): AsyncGenerator<z.output<typeof part>> {
  const streamed = await streamOf(model, options);
  if (streamed !== undefined) {
    const signal = options.abortSignal;
    for await (const each of streamed.stream.pipeThrough(new TransformStream(), { signal }))
      yield part.parse(each);
    return;
  }
  const result = whole.parse(await model.doGenerate(options as never));
  const answer = result.structuredOutputText;
  for (const { type, text: delta } of result.content)
    if (type !== 'text' || typeof answer !== 'string') yield { type: `${type}-delta`, delta };
  if (answer) yield { type: 'text-delta', delta: answer };
  yield { ...result, type: 'finish', modelId: result.response?.modelId };
}

async function streamOf(model: LanguageModelObject, options: object) {
  try {
    return (await model.doStream?.(options as never)) as { stream: ReadableStream } | undefined;
  } catch (error) {
    // The SDK's types demand the method, so a model that cannot stream, such as its mock, throws.
    if (/^Error: not implemented|^AI_UnsupportedFunctionality/i.test(String(error)))
      return undefined;
    throw error;
  }
}
