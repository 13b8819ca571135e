import { count } from '@interlock/base/words';
import { z } from '@interlock/sdk';
import { COLUMN, operation, VIEW, type Draft } from '../move.ts';
import { columnOf, idsOf, newName, PLACE, type View } from '../view.ts';
import { list, named, names } from '../words.ts';
import { assertOrdered } from './ordered.ts';

export const ordering = z
  .array(z.object({ column: COLUMN, descending: z.boolean().optional() }))
  .max(10);

export const select = operation({
  name: 'select',
  description: 'Make a view of some columns. With distinct, repeated rows go.',
  args: z.object({ view: VIEW, columns: z.array(COLUMN).min(1), distinct: z.boolean().optional() }),
  draft(view, args) {
    const columns = args.columns.map((name) => columnOf(view, name));
    const ids = idsOf(columns).join(', ');
    const order = args.distinct ? `GROUP BY ${ids} ORDER BY min(${PLACE})` : `ORDER BY ${PLACE}`;
    return {
      columns,
      sql: `SELECT ${ids} FROM ${view.from} ${order}`,
      sentence: `Took ${names(args.columns)} from ${view.name}${args.distinct ? ', each row once' : ''}`,
    };
  },
});

export const sort = operation({
  name: 'sort',
  description: 'Sort the rows, and with limit keep only the first.',
  args: z.object({ view: VIEW, by: ordering, limit: z.int().min(1).max(1_000_000).optional() }),
  async draft(view, { by, limit }, bench) {
    for (const { column } of by) await assertOrdered(bench, view, columnOf(view, column));
    const keys = by.map(
      ({ column, descending }) =>
        `${columnOf(view, column).id} ${descending ? 'DESC' : 'ASC'} NULLS LAST`,
    );
    const words = by.map(
      ({ column, descending }) => `${named(column)}${descending ? ' (highest first)' : ''}`,
    );
    const kept =
      limit === undefined
        ? ''
        : `${by.length > 0 ? ', and kept' : ' as far as'} the first ${count(limit, 'row')}`;
    return {
      columns: view.columns,
      isSifted: limit !== undefined,
      sql: `SELECT ${idsOf(view.columns).join(', ')} FROM ${view.from} ORDER BY ${[...keys, PLACE].join(', ')}${limit === undefined ? '' : ` LIMIT ${limit}`}`,
      sentence:
        (by.length > 0 ? `Sorted ${view.name} by ${list(words)}` : `Took ${view.name}`) + kept,
    };
  },
});

export const rename = operation({
  name: 'rename',
  description: 'Rename a column.',
  args: z.object({ view: VIEW, column: COLUMN, as: z.string() }),
  draft(view, { column, as }) {
    const renamed = columnOf(view, column);
    return {
      columns: view.columns.map((each) =>
        each === renamed ? { ...each, name: newName(as) } : each,
      ),
      sql: `SELECT ${idsOf(view.columns).join(', ')} FROM ${view.from} ORDER BY ${PLACE}`,
      sentence: `Renamed ${named(column)} of ${view.name} to ${as}`,
    };
  },
});

/** The view with one more column. */
export function widened(view: View, name: string, sql: string, what: string): Draft {
  return {
    columns: [...view.columns, { name: newName(name) }],
    sql: `SELECT ${idsOf(view.columns).join(', ')}, ${sql} FROM ${view.from} ORDER BY ${PLACE}`,
    sentence: `Added ${name} to ${view.name}: ${what}`,
  };
}
