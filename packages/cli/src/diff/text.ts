import type { Review, ReviewComment } from '@interlock/review';
import { count, oneLine, printable } from '@interlock/base/words';

export type Paint = (style: 'bold' | 'dim' | 'red' | 'green' | 'yellow', text: string) => string;

const VERDICTS = {
  pass: ['green', 'Passed'],
  fail: ['red', 'Failed'],
  incomplete: ['yellow', 'Incomplete'],
} as const;

/** What a model or an author wrote is always indented, so it cannot pass for a heading or the verdict. */
export function textOf(review: Review, paint: Paint = (_, text) => text): string {
  const { verdict, summary, comments, unreviewed, notes } = review;
  const section = (heading: string, items: readonly string[]): string[] =>
    items.length === 0 ? [] : [[paint('bold', heading), ...items.flatMap(indented)].join('\n')];
  const [colour, word] = VERDICTS[verdict];
  const gaps = unreviewed.length === 0 ? '' : `, ${count(unreviewed.length, 'file')} not reviewed`;

  return [
    ...comments.toSorted(byPlace).map((comment) => commentText(comment, paint)),
    ...section(
      'Not reviewed',
      unreviewed.map(({ path, why }) => oneLine(`${path}: ${why}`)),
    ),
    ...section('Notes', notes),
    ...section('Summary', summary.trim() === '' ? [] : [summary]),
    `${paint('bold', paint(colour, word))}: ${count(comments.length, 'comment')}${gaps}.`,
  ].join('\n\n');
}

function commentText(comment: ReviewComment, paint: Paint): string {
  const { path, line, quote, rule, body, fix } = comment;
  const first = comment.start_line ?? line;
  const gutter = (label: string): string => `  ${label.padStart(String(line).length + 2)} | `;
  const replacement =
    fix === undefined
      ? []
      : fix === ''
        ? ['(remove these lines)']
        : linesOf(fix.replace(/\n$/, ''));

  return [
    `${paint('bold', `${oneLine(path)}:${first}`)}  ${paint('dim', oneLine(rule))}`,
    ...indented(body),
    '',
    ...linesOf(quote).map((code, at) => paint('dim', gutter(String(first + at))) + code),
    ...replacement.map((code, at) => paint('green', gutter(at === 0 ? 'fix' : '') + code)),
  ].join('\n');
}

const linesOf = (text: string): string[] => text.split(/\r?\n/).map(printable);

const indented = (text: string): string[] =>
  linesOf(text.trim()).map((line) => `  ${line}`.trimEnd());

const byPlace = (a: ReviewComment, b: ReviewComment): number =>
  a.path.localeCompare(b.path, 'en') || a.line - b.line;
