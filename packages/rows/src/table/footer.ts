import type { Reading } from '../row.ts';
import { isSpaced, SAMPLE_ROWS, type Cells, type Header, type TableRow } from './header.ts';
import { filledIn, isFilled, isValue, shown, wordsIn } from './labels.ts';
import { isLabelledTotal, Sums } from './totals.ts';

/** How a footnote starts: `* `, `(1) `, `Source:`, `Generated on`. */
const FOOTNOTE =
  /^([*†‡©¹²³※]|[([]\d[)\]] |(notes?|sources?|quelle|hinweis|fuente|fonte|nota|bron|источник|注|出典) ?[:：]|(report )?(generated|exported|printed) (on|by|at|from|\d)|(generated|exported|printed):|copyright\b|confidential\b|page \d+ of \d|end of report)/i;

/**
 * Finds what a report has under its rows: totals and footnotes. Only the end of the file shows that
 * they are that, so rows that might be are held back until it, or a plain row, comes.
 */
export class Footer {
  #held: Cells[] = [];
  readonly #sums = [new Sums('.'), new Sums(',')];
  #hasRows = false;
  #hasBadRows = false;
  /** Gaps and lone cells mark a footer only in a table whose own rows have none. */
  #hasGaps = false;
  #hasLoneCells: boolean;
  #isAfterGap = false;
  readonly #header: Header;
  readonly #reading: Reading;

  constructor(header: Header, reading: Reading) {
    [this.#header, this.#reading] = [header, reading];
    this.#hasLoneCells = header.labels.length === 1;
  }

  seeGap(): void {
    this.#isAfterGap = true;
  }

  /** Gives the rows that are now known to be rows. */
  see(row: TableRow): TableRow[] {
    if ('cells' in row && this.#hasRows && this.#held.length < SAMPLE_ROWS) {
      if (isLabelledTotal(row.cells) || this.#isFootnote(row)) {
        this.#held.push(row);
        return [];
      }
    }
    const rows = [...this.#held.splice(0), row];
    for (const each of rows) {
      if ('problem' in each || each.misfit !== undefined) this.#hasBadRows = true;
      else if (!isLabelledTotal(each.cells)) for (const sums of this.#sums) sums.add(each.cells);
      this.#hasLoneCells ||= 'cells' in each && isLone(each);
    }
    this.#hasGaps ||= this.#isAfterGap;
    [this.#hasRows, this.#isAfterGap] = [true, false];
    return rows;
  }

  /** Gives the held rows that turn out to be rows. */
  end(): Cells[] {
    return this.#held.filter((row) => {
      const isTotal = isLabelledTotal(row.cells);
      // The figures of a bad row are unknown, so then the label has to do.
      const isRow =
        isTotal && !this.#hasBadRows && !this.#sums.some((sums) => sums.areIn(row.cells));
      const what = isRow
        ? `Kept line ${row.line}, whose figures are not the sums of the rows above`
        : `Skipped line ${row.line}, ${isTotal ? 'a row of totals' : 'a footnote'}`;
      this.#reading.note(what + shown(row));
      return isRow;
    });
  }

  #isFootnote(row: Cells): boolean {
    const [{ labels, cells }, at] = [this.#header, row.cells.findIndex(isFilled)];
    const isApart = this.#held.length > 0 || (this.#isAfterGap && !this.#hasGaps);
    const isOddlyLone = !this.#hasLoneCells && isLone(row);
    if ((!isApart && !isOddlyLone) || at > cells.findIndex(isFilled)) return false;

    const text = row.cells[at]?.trim() ?? '';
    if (FOOTNOTE.test(text))
      return (
        isLone(row) ||
        filledIn(row.cells).length < labels.length ||
        (isSpaced(row) && !isSpaced(this.#header))
      );
    // With no such start, a lone sentence may be a ticket whose other cells are blank.
    const holdsText =
      this.#reading.names.isFamiliar(cells[at] ?? '') && !/id\s*$/i.test(cells[at] ?? '');
    const isSentence = wordsIn(text) > 2 && !isValue(text);
    return isApart && isOddlyLone && isSentence && (!holdsText || this.#held.length > 0);
  }
}

const isLone = ({ cells }: Cells): boolean =>
  cells.findIndex(isFilled) === cells.findLastIndex(isFilled);
