import { defineCheck, z } from '@interlock/sdk';
import { quoted, textsOf, valuesAt, visible } from './texts.ts';
import { wordingOf } from './wording.ts';

const MAX_CITATIONS = 100;
/** A passage's id as the prompt shows it: `[returns.md#2]`. A bare `[PR #2]` is something else. */
export const INLINE_CITATION = /[[［【〔]([^[\]［【〔\n#]{1,200}\.\w{1,10}#\p{Nd}+)[\]］】〕]/gu;

const citation = z.union([
  z.string().transform((id) => ({ id, quote: '' })),
  z.object({ id: z.string(), quote: z.string().default('') }),
]);

export const citations = defineCheck({
  name: 'citations',
  options: z.object({
    arg: z.string().min(1).default('citations'),
    min: z.int().min(0).max(MAX_CITATIONS).default(1),
    require_quote: z.boolean().default(true),
  }),
  run(context) {
    const { arg, min, require_quote } = context.options;
    const listed = valuesAt(context.args, arg).flat();
    if (listed.length > MAX_CITATIONS)
      return [`Give at most ${MAX_CITATIONS} citations in ${arg}.`];
    const wordingById = new Map(context.passages.map(({ id, text }) => [id, wordingOf(text)]));
    const fix =
      wordingById.size === 0
        ? 'No passage was retrieved, so do not answer from memory.'
        : `Cite only: ${[...wordingById.keys()].join(', ')}.`;

    const ofListed = listed.flatMap((each, i) => {
      const which = `Citation ${i + 1} in ${arg}`;
      const { data } = citation.safeParse(each);
      if (data === undefined) return [`${which} must be {"id": ..., "quote": ...}.`];
      const id = data.id.replace(/^\[(.*)\]$/, '$1');
      const passage = wordingById.get(id);
      if (passage === undefined) return [`${which} names no retrieved passage. ${fix}`];
      if (!/[\p{L}\p{N}]/u.test(data.quote))
        return require_quote ? [`${which} needs a quote from ${id}.`] : [];
      // A quote may close with a full stop where the passage's sentence goes on.
      return passage.includes(wordingOf(data.quote).replace(/[.。।۔] $/, ''))
        ? []
        : [`${which} quotes words that are not in ${id}. Copy one unbroken stretch of it exactly.`];
    });
    const visibleIds = new Set(context.passages.map(({ id }) => visible(id)));
    const inline = textsOf(context).flatMap(({ path, text }) => {
      const unknown = Array.from(text.matchAll(INLINE_CITATION), ([, id = '']) => id).filter(
        (id) => !visibleIds.has(id),
      );
      return unknown.length === 0
        ? []
        : [`${path} cites ${quoted(unknown, text)}, which was not retrieved. ${fix}`];
    });
    const tooFew =
      listed.length < min ? [`Give at least ${min} citation(s) in ${arg}. ${fix}`] : [];
    return [...tooFew, ...ofListed, ...inline];
  },
});
