import { count } from '@interlock/base/words';
import { typesOf } from '../data/dataset.ts';
import { StepError } from '../errors.ts';
import { presentIn } from '../gaps/find.ts';
import { bareGap, causeOf, hintFor, type Gap } from '../gaps/gap.ts';
import { MAX_COLUMNS } from '../limits.ts';
import type { Bench, Draft, Report } from '../move.ts';
import { DATES, PLACE, type Column, type View } from '../view.ts';
import { named, number, quotes } from '../words.ts';
import type { Done } from './done.ts';

const MAX_GAPS_TOLD = 10;

/** Runs a draft, and tells what it made of `source`. */
export async function makeView(
  bench: Bench,
  source: View,
  draft: Draft,
  id: Pick<View, 'name' | 'key'>,
): Promise<Done> {
  const made = await materialise(bench, source, draft, id);
  const [columns, lost] = [new Array<Column>(), new Array<Gap>()];
  for (const column of made.columns) {
    const { asked = [] } = column;
    const left = await presentIn(bench, { view: made, column }, asked);
    columns.push({ ...column, asked: left.length === 0 ? undefined : left });
    lost.push(
      ...asked
        .filter((value) => !left.includes(value))
        .map((value) => bareGap(column.name, value, 'lost')),
    );
  }

  const view = { ...made, columns };
  const { more = { report: {} }, ends } = draft;
  const gaps = [...(draft.gaps ?? []), ...(draft.isBlunt ? lost : [])];
  const told = gaps.slice(0, MAX_GAPS_TOLD);
  const sentences = [
    `${draft.sentence}. That is ${view.name}, of ${count(view.rows, 'row')}.`,
    ...(more.sentence === undefined ? [] : [more.sentence]),
    ...told.map(causeOf),
    ...(lost.length > 0 && !draft.isBlunt
      ? [`It leaves out ${quotes(lost.map(({ value }) => value))}.`]
      : []),
  ];
  const report = {
    view: view.name,
    ...(await metadataOf(bench, view)),
    ...more.report,
    ...(gaps.length > 0 && { missing: told.map(hintFor) }),
  };
  return { view, gaps, ends, report, sentence: sentences.join(' ') };
}

async function materialise(
  { engine, maxRows }: Bench,
  source: View,
  draft: Draft,
  { name, key }: Pick<View, 'name' | 'key'>,
): Promise<View> {
  const twice = draft.columns.find(
    (each, at) => draft.columns.findIndex((other) => other.name === each.name) !== at,
  );
  if (twice !== undefined)
    throw new StepError(`Two columns would be named ${named(twice.name)}. Choose another name.`);
  if (draft.columns.length > MAX_COLUMNS)
    throw new StepError(`A view has ${MAX_COLUMNS} columns at most. Select some first.`);

  const [table, ids] = [`t${key}`, draft.columns.map((_, at) => `c${at}`)];
  const rows = await engine.run(
    `CREATE OR REPLACE TABLE ${table} AS SELECT * FROM (${draft.sql}) AS drafted(${ids.join(', ')}) LIMIT ${maxRows + 1}`,
    draft.bindings?.values,
  );
  if (rows > maxRows) {
    await engine.run(`DROP TABLE ${table}`);
    throw new StepError(
      `The view would have over ${number(maxRows)} rows. Filter or aggregate first.`,
    );
  }
  const types = await engine.columnsOf(`SELECT * FROM ${table}`);
  return {
    name,
    key,
    rows,
    from: `(SELECT *, rowid AS ${PLACE} FROM ${table})`,
    table: source.table,
    isSifted: draft.isSifted === true || source.isSifted,
    isPicked: draft.isPicked ?? source.isPicked,
    columns: types.map((typed, at) => {
      const { name: given = '', origin, asked, joined } = draft.columns[at] ?? {};
      return { ...typed, id: typed.name, name: given, origin, asked, joined };
    }),
  };
}

async function metadataOf({ engine }: Bench, { from, rows, columns }: View): Promise<Report> {
  const keys = columns.filter(({ type }) => type === 'text' || DATES.includes(type));
  const counts = [
    ...columns.map(({ id }) => `count(${id})`),
    ...keys.map(({ id }) => `count(DISTINCT ${id})`),
  ];
  const [found = []] = await engine.rows(`SELECT ${counts.join(', ')} FROM ${from}`);
  const nulls = columns
    .map(({ name }, at) => [name, rows - Number(found[at])] as const)
    .filter(([, n]) => n > 0);
  return {
    rows,
    columns: typesOf(columns),
    distinct: Object.fromEntries(keys.map(({ name }, at) => [name, found[columns.length + at]])),
    ...(nulls.length > 0 && { nulls: Object.fromEntries(nulls) }),
  };
}
