import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { styleText } from 'node:util';
import type { Review } from '@interlock/review';
import { reviewPull } from '@interlock/jobs/diff/decide';
import { findCheckout, isDirty, nameOf, type Checkout } from '@interlock/jobs/diff/git/checkout';
import { commitAt, resolveRange, type Range } from '@interlock/jobs/diff/git/range';
import { openRepository } from '@interlock/jobs/diff/git/repository';
import { findReviewProject, reviewSceneOf } from '@interlock/jobs/diff/project';
import { sarifOf } from '../diff/sarif.ts';
import { textOf } from '../diff/text.ts';
import { withLifetime, type Lifetime } from '@interlock/base/lifetime';
import { packageVersion } from '@interlock/base/install';
import { loadProject } from '@interlock/project/project';
import { count } from '@interlock/base/words';
import { untilSignal, terminal, exitStopped, print, say, type ExitCode } from '../terminal.ts';
import { UsageError } from '@interlock/base/usage-error';

interface DiffOptions {
  readonly format?: 'text' | 'json' | 'sarif';
  readonly scene?: string;
  readonly json?: boolean;
  /** Undefined unless the user named one. */
  readonly project?: string | undefined;
}

export async function diff(base: string, head: string, options: DiffOptions): Promise<ExitCode> {
  const { json = false, format = json ? 'json' : 'text' } = options;
  if (json && format === 'text') throw new UsageError('Give --json or --format text, not both.');

  const checkout = await findCheckout(process.cwd());
  if (
    (await commitAt(checkout, head)) === (await commitAt(checkout, 'HEAD')) &&
    (await isDirty(checkout))
  )
    say('note: Uncommitted changes are not reviewed. Commit them first.');
  const range = await resolveRange(checkout, base, head);
  const review = await withLifetime((life) =>
    Promise.race([untilSignal(life), reviewRange(life, checkout, range, options)]),
  );
  if (review === undefined) {
    exitStopped('');
  }

  if (format === 'text') {
    const hasColours = process.stdout.isTTY && process.stdout.hasColors();
    await print(textOf(review, hasColours ? styleText : undefined));
  } else if (format === 'json') {
    const { mergeBase, ...ends } = range;
    await print(JSON.stringify({ ...ends, merge_base: mergeBase, ...review }));
  } else {
    await print(JSON.stringify(sarifOf(review, packageVersion())));
  }
  return review.verdict === 'pass' ? 0 : 1;
}

async function reviewRange(
  life: Lifetime,
  checkout: Checkout,
  range: Range,
  options: DiffOptions,
): Promise<Review> {
  const { base, mergeBase, head } = range;
  const scratch = mkdtempSync(join(tmpdir(), 'interlock-diff-'));
  life.onClose('locks', () => rmSync(scratch, { recursive: true, force: true }));

  const repository = await openRepository(checkout, range, join(scratch, 'git'));
  const { files } = await repository.list();
  if (files.length === 0)
    throw new UsageError('There is nothing to review: together, those commits change no file.');

  const project =
    options.project === undefined
      ? await findReviewProject(checkout, base, files, join(scratch, 'project'), terminal)
      : await loadProject(options.project, terminal);
  const { source } = reviewSceneOf(project, options.scene);
  say(
    `Reviewing ${count(files.length, 'file')}, from ${mergeBase.slice(0, 8)} to ${head.slice(0, 8)}.`,
  );
  return reviewPull(life, project, source, { repo: await nameOf(checkout), head, repository });
}
