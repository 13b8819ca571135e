import { answer, inputOf } from '../../support/stub-model.ts';
import { linesOf, shownLines } from './code.ts';
import { brokenFix } from './plan.ts';

/** The example's schema would refuse the whole answer for a longer one. */
const MAX_QUOTE_CHARS = 200;
const WORDINGS = ['This line needs a second look', 'Please reconsider what is written here'];

/** The tag by which the benchmark knows a finding, however it is worded and wherever it lands. */
export const findingIn = (body) => /finding ([\da-f]{8})\b/.exec(body)?.[1];

/** The part of the change that a prompt shows. */
export const partOf = ({ messages }) =>
  JSON.parse(messages[1].content.split('# Your part\n\n')[1].split('\n\n# ')[0]);

/**
 * Reports the planned findings that its part shows, each with its planned mistake. Sent back, it
 * fixes all but the stubborn ones. `mistakes` and `meant` gather what it really said.
 */
export function scriptedModel(pulls) {
  const [mistakes, meant] = [new Map(), new Set()];

  function script(request) {
    const { number, head } = inputOf(request);
    const { pushes } = pulls.find((pull) => pull.number === number);
    const at = pushes.findIndex((push) => push.head === head);
    const pieces = partOf(request).files;
    const fileAt = (path) => pushes[at].files.find((each) => each.path === path);
    // A line with a masked secret is not shown as it is, so the model could not quote it.
    const isShown = ({ path, line }) =>
      pieces.some(
        (piece) =>
          piece.path === path &&
          piece.diff.includes(`${line} + ${linesOf(fileAt(path))[line - 1]}`),
      );
    const isRetry = request.messages.length > 2;

    const comments = pushes[at].findings.filter(isShown).map((finding) => {
      const { id, path, line, isStubborn } = finding;
      const file = fileAt(path);
      const quote = linesOf(file)[line - 1];
      const body = `${WORDINGS[at]} (finding ${id}).`;
      const { mistake, ...twist } = twistOf(finding, file, quote, isRetry && !isStubborn);
      if (mistake) mistakes.set(`${number} ${head} ${id}`, mistake);
      if (!mistake || mistake === 'broken fix') meant.add(`${number} ${head} ${id}`);
      return { path, line, quote, rule: 'bug', body, ...twist };
    });
    return comments.length === 0
      ? answer('pass', { summary: 'Nothing stands out.' })
      : answer('fail', { summary: 'Some lines need work.', comments });
  }
  return { script, mistakes, meant };
}

function twistOf({ kind, line, path }, file, quote, isFixed) {
  if (kind === 'sound fix' || (kind === 'broken fix' && isFixed))
    return { fix: `${quote}  ${path.endsWith('.py') ? '#' : '//'} checked` };
  if (kind === 'none' || isFixed) return {};
  if (kind === 'broken fix') return { mistake: kind, fix: brokenFix(quote) };

  const shown = shownLines(file.patch);
  const others = [...shown.keys()].filter((each) => each !== line);
  const far = others.find((each) => shown.get(each).hunk !== shown.get(line).hunk);
  if (kind === 'across hunks' && far !== undefined) {
    const [first, last] = [Math.min(line, far), Math.max(line, far)];
    const quoted = linesOf(file)
      .slice(first - 1, last)
      .join('\n')
      .slice(0, MAX_QUOTE_CHARS);
    return { mistake: kind, start_line: first, line: last, quote: quoted };
  }
  // A line that the forge would take, so only the quote gives it away.
  if (kind !== 'outside hunks' && others.length > 0)
    return { mistake: 'false quote', line: others.at(-1) };
  let outside = line;
  while (shown.has(outside)) outside += 1;
  return { mistake: 'outside hunks', line: outside };
}
