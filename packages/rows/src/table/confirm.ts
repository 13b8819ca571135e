import { Refusal } from '../row.ts';
import { isSpaced, type Header } from './header.ts';
import { isFilled, isName, isSentence, wordsIn } from './labels.ts';

/** Refuses a header that may well be data or a title, since taking it would lose or shift a row. */
export function confirmHeader(header: Header): void {
  const { line, labels, cells, below, familiar } = header;
  if (familiar > 0) return;

  const [first = ''] = labels;
  const repeats = below.some(
    (row) =>
      row.cells.some((cell, at) => isFilled(cell) && cell === cells[at]) &&
      row.cells.join() !== cells.join(),
  );
  const isPhrase = (label: string): boolean => wordsIn(label) > 2 || /[?!]$/.test(label);
  const looksLikeData =
    labels.length === 1 || isSpaced(header)
      ? labels.some((label) => !isName(label) || isPhrase(label)) || first.endsWith('.')
      : header.hasValues ||
        isSentence(first) ||
        (repeats && (labels.some(isSentence) || new Set(labels).size < labels.length));
  if (looksLikeData) {
    throw new Refusal(
      `it has no header: line ${line} looks like data or a title. ` +
        'Start the file with a row of column names, such as "text".',
    );
  }
  const [next] = below;
  const nextIsName = next && /^[\p{L}_]+$/u.test(next.cells.join('').trim());
  if (labels.length === 1 && nextIsName && header.standsAlone) {
    throw new Refusal(
      `either line ${line} or line ${next.line} could be its header. Delete the title, or else the empty row between them.`,
    );
  }
}
