import { count } from '@interlock/base/words';
import { z } from '@interlock/sdk';
import { StepError } from '../errors.ts';
import { joinedBy, wantedOf, type Pair } from '../gaps/joined.ts';
import { COLUMN, operation, VIEW, type Bench, type Draft } from '../move.ts';
import { columnOf, DATES, NUMBERS, PLACE, type Column, type View } from '../view.ts';
import { list, named, number } from '../words.ts';

const KINDS = { matched: 'INNER', all: 'LEFT', unmatched: 'ANTI' } as const;

export const join = operation({
  name: 'join',
  description:
    "Add another view's columns to the rows that match. keep says which rows of view stay: matched is the default.",
  args: z.object({
    view: VIEW,
    other: VIEW,
    on: z
      .array(z.object({ column: COLUMN, other_column: COLUMN }))
      .min(1)
      .max(10),
    keep: z.enum(['matched', 'all', 'unmatched']).optional(),
  }),
  async draft(view, { other: name, on, keep = 'matched' }, bench): Promise<Draft> {
    const other = await bench.view(name);
    const pairs = on.map(({ column, other_column: otherColumn }): Pair => {
      const left = columnOf(view, column);
      const types = [NUMBERS, DATES].find((kin) => kin.includes(left.type)) ?? [left.type];
      return { left, right: columnOf(other, otherColumn, types) };
    });
    const matches = pairs.map(({ left, right }) => `l.${left.id} = r.${right.id}`).join(' AND ');
    const { rows, matched, otherMatched } = await tally(bench, view, other, pairs, matches);
    if (keep !== 'unmatched' && rows > bench.maxRows)
      throw new StepError(
        `That join would give ${number(rows)} rows, over the limit of ${number(bench.maxRows)}. Join on more columns, or filter first.`,
      );

    const isAnti = keep === 'unmatched';
    const added = isAnti
      ? []
      : other.columns.filter((each) => !pairs.some(({ right }) => right === each));
    const selected = [
      ...view.columns.map(({ id }) => `l.${id}`),
      ...added.map(({ id }) => `r.${id}`),
    ];
    const wanted = isAnti
      ? { gaps: [], asked: new Map<Column, string[]>() }
      : await wantedOf(bench, view, other, pairs);
    const joined = await joinedBy(bench, view, other, pairs, keep);
    const carried = (each: Column): Column => ({
      ...each,
      asked: wanted.asked.get(each) ?? each.asked,
      joined: each.joined ?? joined.get(each),
    });
    const [lost, gained] = isAnti
      ? [matched, 0]
      : [keep === 'all' ? 0 : view.rows - matched, rows - matched];
    const keys = list(
      pairs.map(({ left, right }) =>
        left.name === right.name ? named(left.name) : `${named(left.name)} = ${named(right.name)}`,
      ),
    );
    const report = {
      rows_lost: lost,
      rows_gained: gained,
      unmatched: view.rows - matched,
      other_unmatched: other.rows - otherMatched,
    };
    const sentence = `Of ${view.name}, ${count(lost, 'row')} went and ${number(gained)} came from repeats; ${count(report.other_unmatched, 'row')} of ${other.name} had no match.`;
    return {
      columns: [...view.columns.map(carried), ...renamed(added.map(carried), view, other)],
      sql: `SELECT ${selected.join(', ')} FROM ${view.from} AS l ${KINDS[keep]} JOIN ${other.from} AS r ON ${matches} ORDER BY l.${PLACE}${isAnti ? '' : `, r.${PLACE}`}`,
      sentence: isAnti
        ? `Kept the rows of ${view.name} with no match in ${other.name} on ${keys}`
        : `Joined ${view.name} with ${other.name} on ${keys}${keep === 'all' ? ', keeping unmatched rows' : ''}`,
      isPicked: view.isPicked || (other.isPicked && !isAnti),
      isSifted: isAnti || other.isSifted === true,
      isBlunt: !isAnti,
      gaps: wanted.gaps,
      more: { report, sentence },
    };
  },
});

/** From the keys' counts, so that a join that would explode is refused before it runs. */
async function tally(
  { engine }: Bench,
  view: View,
  other: View,
  pairs: readonly Pair[],
  matches: string,
): Promise<Record<'rows' | 'matched' | 'otherMatched', number>> {
  const counted = ({ from }: View, side: keyof Pair): string =>
    `(SELECT ${[...new Set(pairs.map((pair) => pair[side].id))].join(', ')}, count(*) AS n FROM ${from} GROUP BY ALL)`;
  const [[rows, matched, otherMatched] = []] = await engine.rows(
    `SELECT sum(l.n * r.n), sum(l.n), sum(r.n) FROM ${counted(view, 'left')} AS l JOIN ${counted(other, 'right')} AS r ON ${matches}`,
  );
  return { rows: Number(rows), matched: Number(matched), otherMatched: Number(otherMatched) };
}

/** A name that is taken gets that of its table before it: artist_name. */
function renamed(added: readonly Column[], view: View, other: View): Column[] {
  const taken = new Set(view.columns.map(({ name }) => name));
  return added.map((column) => {
    const stem = taken.has(column.name)
      ? `${column.origin?.table ?? other.table}_${column.name}`
      : column.name;
    let name = stem;
    for (let n = 2; taken.has(name); n++) name = `${stem}_${n}`;
    taken.add(name);
    return { ...column, name };
  });
}
