import { MAX_COLUMNS } from '../limits.ts';
import { foldName } from '../names.ts';
import { type Reading, Refusal } from '../row.ts';
import type { Header } from './header.ts';
import { isFilled } from './labels.ts';

/** A field of the rows. One with several places is a list. */
export interface Column {
  name: string;
  places: number[];
  /** Its header is blank, so only the rows with a value for it have it. */
  isUnnamed: boolean;
}

const SIGN = /[\p{S}#%&*?!@]/gu;
const SIGN_WORDS: Partial<Record<string, string>> = {
  '#': 'number',
  '%': 'percent',
  '+': 'plus',
  '<': 'under',
  '>': 'over',
  $: 'dollar',
  '€': 'euro',
  '£': 'pound',
};

const spelt = (label: string): string =>
  label.replace(SIGN, (sign) => ` ${SIGN_WORDS[sign] ?? `u${sign.codePointAt(0)?.toString(16)}`} `);

/** The columns up to the last that has a name. */
export function columnsOf({ cells, line, width }: Header, { names, note }: Reading): Column[] {
  if (width > MAX_COLUMNS)
    throw new Refusal(`it has more than ${MAX_COLUMNS} columns. Delete those you do not need.`);

  const byLabel = new Map<string | number, Column>();
  for (const [at, cell] of cells.slice(0, width).entries()) {
    const name = names.ofColumn(cell);
    const key = name === '' ? at : cell.trim().normalize('NFKC');
    const column = byLabel.get(key) ?? {
      name: name || `column_${at + 1}`,
      places: [],
      isUnnamed: !name,
    };
    column.places.push(at);
    byLabel.set(key, column);
  }

  // A name drops its signs, unless they are all that tells `Discount %` from `Discount`.
  const columns = [...byLabel.values()];
  const plainNames = columns.map(({ name }) => keyOf(name));
  const placeByName = new Map<string, number>();
  for (const column of columns) {
    const [at = 0] = column.places;
    const [label, plain] = [cells[at]?.trim() ?? '', keyOf(column.name)];
    if (plainNames.indexOf(plain) !== plainNames.lastIndexOf(plain) && spelt(label) !== label) {
      column.name = names.ofColumn(spelt(label));
      note(`Read the column ${JSON.stringify(label)} as ${column.name}.`);
    }
    const earlier = placeByName.get(keyOf(column.name));
    if (earlier !== undefined) {
      throw new Refusal(
        `columns ${earlier + 1} and ${at + 1} on line ${line} both mean ` +
          `${JSON.stringify(column.name)}. Rename or delete one.`,
      );
    }
    placeByName.set(keyOf(column.name), at);
    if (column.places.length > 1)
      note(`Read the ${column.places.length} columns named ${JSON.stringify(label)} as one list.`);
  }
  return columns;
}

/** As names compare, but that the dates 1/11 and 11/1 stay apart. */
const keyOf = (name: string): string => foldName(name.replace(/(?<=\d)_(?=\d)/g, 'x'));

export function fieldsOf(
  cells: readonly string[],
  columns: readonly Column[],
): Record<string, unknown> {
  const entries: [string, unknown][] = [];
  for (const { name, places, isUnnamed } of columns) {
    const first = cells[places[0] ?? 0] ?? '';
    if (places.length > 1) entries.push([name, unpadded(places.map((at) => cells[at] ?? ''))]);
    else if (!isUnnamed || isFilled(first)) entries.push([name, first]);
  }
  return Object.fromEntries(entries);
}

/** An export pads each list to the longest. Blanks inside one stay, as two lists may pair up. */
const unpadded = (list: string[]): string[] => list.slice(0, list.findLastIndex(isFilled) + 1);
