import { LOOKAHEAD_CHARS } from '../limits.ts';
import type { Lookahead } from '../lookahead.ts';
import type { Names } from '../names.ts';
import { Refusal } from '../row.ts';
import { confirmHeader } from '../table/confirm.ts';
import {
  findHeader,
  isEmpty,
  isSpaced,
  SAMPLE_ROWS,
  type Header,
  type TableRow,
} from '../table/header.ts';
import { ONE_COLUMN, peekRecord } from './record.ts';

export interface Layout {
  delimiter: string;
  header: Header;
  sample: TableRow[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const SAY_WHICH = 'Name the separator on a first line such as sep=;';

/** Finds the delimiter and the header. It decides by content alone, never by how a pipe is timed. */
export async function findLayout(lines: Lookahead<string>, names: Names): Promise<Layout> {
  const stated = /^"?sep=(.)"?[,;\t ]*$/i.exec((await lines.peek()) ?? '')?.[1];
  if (stated) lines.drop(1);

  const bestOf = async (rows: number): Promise<Layout[]> => {
    const layouts: Layout[] = [];
    for (const delimiter of stated ? [stated] : [...DELIMITERS, ONE_COLUMN]) {
      const sample = await sampleOf(lines, delimiter, rows);
      const header = findHeader(sample, names);
      if (header) layouts.push({ delimiter, header, sample });
    }
    return stated ? layouts : ranked(layouts);
  };

  // Most files are plain from their first two rows, and a pipe need not be kept waiting for more.
  const [early, earlyRival] = await bestOf(2);
  if (early && isPlain(early) && !(earlyRival && areTied(early, earlyRival))) return early;

  const [best, ...rivals] = await bestOf(SAMPLE_ROWS);
  if (!best) {
    const first = await peekRecord(lines, 0, { delimiter: ONE_COLUMN, spaced: false });
    const why =
      first && 'problem' in first ? first.problem : 'Start it with a row of column names.';
    throw new Refusal(`it has no header. ${why}`);
  }
  const broken = best.sample.find((row) => 'problem' in row && row.line < best.header.line);
  if (broken && 'problem' in broken && best.header.familiar === 0) {
    throw new Refusal(`its header, on line ${broken.line}, is unreadable. ${broken.problem}`);
  }
  refuseDoubt(best, rivals);
  confirmHeader(best.header);
  return best;
}

async function sampleOf(
  lines: Lookahead<string>,
  delimiter: string,
  rows: number,
): Promise<TableRow[]> {
  const sample: TableRow[] = [];
  let [ahead, filled, size] = [0, 0, 0];
  while (filled < rows && size < LOOKAHEAD_CHARS && sample.length < 100 * SAMPLE_ROWS) {
    const record = await peekRecord(lines, ahead, { delimiter, spaced: false });
    if (!record) break;
    const row = { ...record, line: lines.position + ahead + 1 };
    size += record.size;
    sample.push(row);
    if (!isEmpty(row)) filled++;
    ahead += record.span;
  }
  return sample;
}

/** Best first. One column is the reading only where no delimiter makes a table. */
function ranked(layouts: readonly Layout[]): Layout[] {
  const single = layouts.find(({ delimiter }) => delimiter === ONE_COLUMN);
  const tables = layouts
    .filter(({ header }) => header.cells.length > 1)
    .filter(({ header }) => header.familiar > 0 || header.fit >= 0.5 || !isSpaced(header))
    .filter(({ header }) => !single || !yieldsTo(header, single.header))
    .sort((a, b) => compare(a, b) || Number(b.delimiter === '\t') - Number(a.delimiter === '\t'));
  if (tables.length > 0 || !single) return tables;
  return [single, ...layouts.filter((layout) => layout !== single)];
}

/** Rows that a delimiter happens to split, under a header that names a single column. */
const yieldsTo = (table: Header, single: Header): boolean =>
  single.familiar > 0 && table.familiar === 0 && single.line < table.line;

function compare({ header: a }: Layout, { header: b }: Layout): number {
  return b.familiar - a.familiar || b.fit - a.fit || a.line - b.line;
}

/** Nobody types a tab into a column name, so a tab wins any tie. */
const areTied = (best: Layout, rival: Layout): boolean =>
  best.delimiter !== ONE_COLUMN && best.delimiter !== '\t' && compare(best, rival) === 0;

function isPlain({ header, sample }: Layout): boolean {
  const { labels, familiar, fit, line } = header;
  if (fit < 1 || sample[0]?.line !== line || sample.length > 2) return false;
  if (familiar > 1 || familiar === labels.length) return true;
  return labels.length + familiar > 2 && labels.every((label) => /^[a-z][a-zA-Z_]*$/.test(label));
}

function refuseDoubt(best: Layout, rivals: readonly Layout[]): void {
  const [rival] = rivals;
  if (rival && areTied(best, rival)) {
    throw new Refusal(
      `either "${best.delimiter}" or "${rival.delimiter}" could separate its columns. ${SAY_WHICH}`,
    );
  }
  if (best.delimiter !== ONE_COLUMN || best.header.familiar > 0) return;
  const table = rivals.find(({ header: { below } }) => {
    const width = below[0]?.cells.length ?? 0;
    const even = below.every((row) => row.cells.length === width && !isSpaced(row));
    return below.length > 1 && width > 1 && even;
  });
  if (table) {
    throw new Refusal(
      `line ${best.header.line} may be a title above a table, or the header of one column. ` +
        'Delete it if it is a title; otherwise put each row in double quotes.',
    );
  }
}
