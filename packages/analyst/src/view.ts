import type { ColumnType } from './data/dataset.ts';
import type { Typed, Value } from './engine/values.ts';
import { StepError, unknown } from './errors.ts';
import { list, named } from './words.ts';

/** The column that holds a row's place. Every order ends with it, so that ties fall the same way. */
export const PLACE = '"#"';

export interface Column extends Typed {
  /** How SQL names it: c0, c1 and so on. */
  readonly id: string;
  /** The table's column that it is a copy of. */
  readonly origin?: { readonly table: string; readonly column: string } | undefined;
  /** The values that were asked for by name, and are still there. */
  readonly asked?: readonly string[] | undefined;
  /** For a column that came from a lookup table by a join. */
  readonly joined?: Joined | undefined;
}

/** Asking for one of the column's values later asks for the keys beside it, as a group's members. */
export interface Joined {
  /** The column that was joined on. */
  readonly on: string;
  /** The lookup's rows that found no match. */
  readonly dropped: readonly { readonly value: string; readonly key: string }[];
}

/** A table, or what a step made of one. It never changes. */
export interface View {
  readonly name: string;
  /** The same for two views only if they were made the same way. */
  readonly key: string;
  /** For after `FROM`. It gives the columns, and then `PLACE`. */
  readonly from: string;
  readonly rows: number;
  readonly columns: readonly Column[];
  /** The table that it comes from; after a join, the first. */
  readonly table: string;
  /** Whether its rows were chosen by name, so that each of them is wanted. */
  readonly isPicked: boolean;
  /** Whether rows were left out on purpose, as by a threshold. */
  readonly isSifted?: boolean | undefined;
}

export const NUMBERS: readonly ColumnType[] = ['integer', 'number'];
export const DATES: readonly ColumnType[] = ['date', 'timestamp'];

export function columnOf(view: View, name: string, types?: readonly ColumnType[]): Column {
  const column = view.columns.find((each) => each.name === name);
  if (column === undefined)
    throw unknown(
      `${view.name} has no column`,
      name,
      view.columns.map((each) => each.name),
    );
  if (types === undefined || types.includes(column.type)) return column;
  const fitting = view.columns
    .filter(({ type }) => types.includes(type))
    .map((each) => named(each.name));
  const fix = fitting.length === 0 ? `${view.name} has none` : `Use ${list(fitting, 'or')}`;
  throw new StepError(
    `${named(name)} is of the type ${column.type}, and this needs ${list(types, 'or')}. ${fix}.`,
  );
}

/** The one named, or else the view's only column of dates. */
export function dateColumnOf(view: View, name: string | undefined, key: string): Column {
  if (name !== undefined) return columnOf(view, name);
  const [only, other] = view.columns.filter(({ type }) => DATES.includes(type));
  if (only !== undefined && other === undefined) return only;
  throw new StepError(`${view.name} has no single column of dates. Give ${key}.`);
}

/** A name that the model chose. It is shown to people, so it may not be a sentence. */
export function newName(name: string): string {
  if (/^[\p{L}_][\p{L}\p{N}_]{0,39}$/u.test(name)) return name;
  throw new StepError('Name a column with up to 40 letters, digits and "_", such as total_sales.');
}

export const idsOf = (columns: readonly Column[]): string[] => columns.map(({ id }) => id);

/** A query's values, which reach the engine apart from its text. */
export class Bindings {
  readonly values: Value[] = [];

  readonly bind = (value: Value): string => `$${this.values.push(value)}`;

  all(values: readonly Value[]): string {
    return values.map((value) => this.bind(value)).join(', ');
  }
}
