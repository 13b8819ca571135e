import { count } from '@interlock/base/words';
import { z } from '@interlock/sdk';
import { StepError } from '../errors.ts';
import { COLUMN, operation, VIEW, type Bench, type Draft } from '../move.ts';
import { resolvePeriod } from '../period.ts';
import { Bindings, columnOf, DATES, idsOf, PLACE, type Column } from '../view.ts';
import { named, quote, quotes } from '../words.ts';
import { operands, type Given } from './condition.ts';
import { assertOrdered } from './ordered.ts';
import { pick, pickNumbers } from './pick.ts';

const TESTS = {
  is: { words: 'is' },
  is_not: { words: 'is not' },
  '>': { words: 'is above', takes: 1 },
  '>=': { words: 'is at least', takes: 1 },
  '<': { words: 'is below', takes: 1 },
  '<=': { words: 'is at most', takes: 1 },
  between: { words: 'is between', takes: 2 },
  contains: { words: 'contains', takes: 1 },
  during: { words: 'is in', takes: 1 },
  is_null: { words: 'is empty', takes: 0 },
  not_null: { words: 'is not empty', takes: 0 },
} satisfies Record<string, { words: string; takes?: number }>;
type Test = keyof typeof TESTS;

export const filter = operation({
  name: 'filter',
  description:
    'Keep the rows that pass a test. "is" takes a list of values. "during" takes one period, such as "last year".',
  args: z.object({
    view: VIEW,
    column: COLUMN,
    test: z.enum(Object.keys(TESTS) as Test[]),
    values: z.array(z.union([z.string(), z.number()])).max(200),
  }),
  async draft(view, { column: name, test, values }, bench) {
    const column = columnOf(
      view,
      name,
      test === 'during' ? DATES : test === 'contains' ? ['text'] : undefined,
    );
    const { words, takes }: { words: string; takes?: number } = TESTS[test];
    if (takes === undefined ? values.length === 0 : takes > 0 && values.length !== takes)
      throw new StepError(
        `The test "${test}" takes ${takes === undefined ? 'one value or more' : count(takes, 'value')}.`,
      );

    if (/^[<>]|between/.test(test)) await assertOrdered(bench, view, column);
    if (test === 'between') await assertRising(bench, column, values);

    const period =
      test === 'during' ? await resolvePeriod(bench, view, column, String(values[0])) : undefined;
    const bindings = new Bindings();
    const where = period
      ? conditionOf(column, 'between', [period.from, period.to], bindings)
      : conditionOf(column, test, takes === 0 ? [] : values, bindings);
    const told = period
      ? `${quote(values[0] ?? '')}, which is ${period.from} to ${period.to}`
      : takes === 0
        ? ''
        : quotes(values, takes === 2 ? 'and' : 'or');
    const passes = `${named(name)} ${words} ${told}`.trim();
    const isBlunt = DATES.includes(column.type) || test === 'not_null';
    const draft: Draft = {
      columns: view.columns,
      bindings,
      sql: `SELECT ${idsOf(view.columns).join(', ')} FROM ${view.from} WHERE ${where} ORDER BY ${PLACE}`,
      sentence: `Kept the rows of ${view.name} where ${passes}`,
      isBlunt,
      isSifted: !isBlunt && test !== 'is',
      ...(period && {
        more: { report: { period }, sentence: period.shortfall },
        ends: [period.from, period.to],
      }),
    };
    const choose = column.type === 'text' ? pick : column.type === 'integer' ? pickNumbers : null;
    if (test !== 'is' || choose === null) return draft;
    return { ...draft, ...(await choose(bench, view, column, values.map(String))) };
  },
});

/** The wrong way round, no row passes, and a count of them is a believable 0. */
async function assertRising(
  { engine }: Bench,
  column: Column,
  ends: readonly Given[],
): Promise<void> {
  const bindings = new Bindings();
  const { right } = operands(column, ends, bindings);
  const [[isFalling] = []] = await engine.rows(`SELECT ${right.join(' > ')}`, bindings.values);
  if (isFalling === true) throw new StepError('The test "between" takes the lower value first.');
}

function conditionOf(
  column: Column,
  test: Test,
  values: readonly Given[],
  bindings: Bindings,
): string {
  const { left, right } = operands(column, values, bindings);
  switch (test) {
    case 'is':
      return `${left} IN (${right.join(', ')})`;
    case 'is_not':
      return `coalesce(${left} NOT IN (${right.join(', ')}), true)`;
    case 'between':
      return `${left} BETWEEN ${right.join(' AND ')}`;
    case 'contains':
      return `contains(lower(${left}), lower(${right.join()}))`;
    case 'is_null':
      return `${column.id} IS NULL`;
    case 'not_null':
      return `${column.id} IS NOT NULL`;
    default:
      return `${left} ${test} ${right.join()}`;
  }
}
