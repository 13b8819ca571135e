import { defineCheck, z } from '@interlock/sdk';
import { phrases, textsOf, valuesAt } from './texts.ts';
import { wordingOf } from './wording.ts';

export const toolCalled = defineCheck({
  name: 'tool-called',
  options: z.object({ tool: z.string().min(1) }),
  run: ({ tools, options: { tool } }) =>
    tools.some(({ name }) => name === tool)
      ? []
      : [`Call the tool "${tool}" first, and answer from its result.`],
});

export const requiredClause = defineCheck({
  name: 'required-clause',
  options: z.object({ text: phrases, arg: z.string().min(1).optional() }),
  run(context) {
    const { text: clauses, arg } = context.options;
    const wordings = clauses.map(wordingOf);
    const hasClause = (text: unknown): boolean => {
      const said = typeof text === 'string' ? wordingOf(text) : '';
      return wordings.some((wording) => said.includes(wording));
    };
    const texts =
      arg === undefined
        ? textsOf(context, (text) => text).map(({ text }) => text)
        : valuesAt(context.args, arg);
    const present =
      arg === undefined ? texts.some(hasClause) : texts.length > 0 && texts.every(hasClause);
    const wanted = clauses.map((clause) => `"${clause}"`).join(' or ');
    return present ? [] : [`${arg ?? 'The text'} must include, word for word: ${wanted}`];
  },
});
