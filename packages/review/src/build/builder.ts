import type { Change } from '../change/change.ts';
import { shownFilesOf } from '../change/rows.ts';
import type { ReviewComment } from '../review.ts';
import { stepsFor, type Build } from './builds.ts';
import type { Built, Compile } from './compiler.ts';

export type Trouble = Exclude<Built, { kind: 'compiled' }>;

export type FixResult =
  | { readonly kind: 'compiled' }
  | { readonly kind: 'failed'; readonly name: string; readonly output: string }
  /** Nothing that the model could write would change this. */
  | { readonly kind: 'untried'; readonly why: string };

export interface Builder {
  /** What is wrong with the builds of the change as it is. */
  change(): Promise<Trouble[]>;
  /** Takes a comment that is on the diff, and has a fix. */
  fix(comment: ReviewComment): Promise<FixResult>;
}

const unnumbered = (output: string): string => output.replace(/\d+/g, '');

export function builderOf(change: Change, builds: readonly Build[], compile: Compile): Builder {
  const shown = shownFilesOf(change);

  function withFix({ path, line, start_line = line, fix = '' }: ReviewComment): string | undefined {
    const source = change.sources.find((each) => each.path === path);
    if (source === undefined) return undefined;
    const lines = source.lines.map(
      (text, index) => text ?? shown.get(path)?.all.get(index + 1) ?? '',
    );
    return lines
      .toSpliced(start_line - 1, line - start_line + 1, ...(fix === '' ? [] : fix.split('\n')))
      .join(source.eol);
  }

  return {
    async change() {
      const troubles = new Map<string, Trouble>();
      for (const step of stepsFor(builds, change.files)) {
        const built = await compile(step);
        if (built.kind !== 'compiled') troubles.set(JSON.stringify(built), built);
      }
      return [...troubles.values()];
    },

    async fix(comment) {
      const { path } = comment;
      const steps = stepsFor(builds, [{ path, status: 'modified' }]);
      if (steps.length === 0) return { kind: 'untried', why: 'no build covers the file' };
      const text = withFix(comment);
      if (text === undefined) return { kind: 'untried', why: 'the whole file was not read' };
      for (const step of steps) {
        const built = await compile(step, { [path]: text });
        if (built.kind === 'compiled') continue;
        if (built.kind === 'unknown') return { kind: 'untried', why: 'the build did not finish' };
        const before = await compile(step);
        const isOld =
          before.kind === 'failed' && unnumbered(before.output) === unnumbered(built.output);
        return isOld ? { kind: 'untried', why: 'the build fails without it too' } : built;
      }
      return { kind: 'compiled' };
    },
  };
}
