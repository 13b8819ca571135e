import type { Sandbox } from '@interlock/sandbox';
import {
  defineCheck,
  defineMerge,
  type Check,
  type Merge,
  type PluginContext,
} from '@interlock/sdk';
import { buildOptions, type Build } from '../build/builds.ts';
import { CALL_LIMIT_MS, createCompiler } from '../build/compiler.ts';
import { builderOf, type Builder } from '../build/builder.ts';
import { changeIn, type Change } from '../change/change.ts';
import { assemble } from './assemble.ts';
import { audit, placeOf } from './audit.ts';
import { draftsIn, placerOf } from './place.ts';

type Context = Pick<PluginContext<{ builds: Build[] }>, 'facts' | 'options' | 'signal'>;

const commentsOnDiff = defineCheck({
  name: 'comments-on-diff',
  run: ({ facts, args }) =>
    draftsIn(args)
      .map(placerOf(changeIn(facts)))
      .flatMap(({ fault }) => fault ?? []),
});

/** The checks and the merge of a review. They share what they have compiled. */
export function reviewParts(sandbox: Pick<Sandbox, 'run'>): (Check | Merge)[] {
  const compiler = createCompiler(sandbox);
  const compiling = { options: buildOptions, limitMs: CALL_LIMIT_MS };

  function open({ facts, options, signal }: Context): [Change, Builder] {
    const change = changeIn(facts);
    return [change, builderOf(change, options.builds, compiler(change.snapshot, signal))];
  }

  const fixesCompile = defineCheck({
    name: 'fixes-compile',
    costly: true,
    ...compiling,
    async run(context) {
      const [change, builder] = open(context);
      const faults: string[] = [];
      for (const { comment } of draftsIn(context.args).map(placerOf(change))) {
        if (comment?.fix === undefined) continue;
        const result = await builder.fix(comment);
        if (result.kind !== 'failed') continue;
        faults.push(
          `The fix for ${placeOf(comment)} does not compile. It replaces those lines whole. ` +
            `Fix it, or leave it out. "${result.name}" says:\n${result.output}`,
        );
      }
      return faults;
    },
  });

  const reviewStands = defineCheck({
    name: 'review-stands',
    costly: true,
    ...compiling,
    run(context) {
      const [change, builder] = open(context);
      return audit(change, context.args, builder);
    },
  });

  const assembleReview = defineMerge({
    name: 'assemble-review',
    ...compiling,
    async run(context) {
      const [change, builder] = open(context);
      return { action: 'review', args: await assemble(change, context.parts, builder) };
    },
  });

  return [commentsOnDiff, fixesCompile, reviewStands, assembleReview];
}
