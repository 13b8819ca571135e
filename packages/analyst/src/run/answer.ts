import { count } from '@interlock/base/words';
import type { Session } from '../engine/session.ts';
import { StepError } from '../errors.ts';
import { mentions } from '../gaps/lookups.ts';
import { causeOf, GapError, hintFor, type Gap } from '../gaps/gap.ts';
import { settle, type Settled } from '../gaps/settle.ts';
import type { Moves } from '../moves.ts';
import { contentsOf, CSV_TYPE, csvOf, type Contents } from '../output/contents.ts';
import { inputsOf, lineageOf, type Plan, type Step } from '../plan.ts';
import { quote, quotes } from '../words.ts';
import type { Done, File } from './done.ts';
import { executorOf, type Executor } from './executor.ts';

/** Nothing in it was written by a model. */
export interface Answer {
  readonly table: Contents;
  readonly log: readonly string[];
  /** What was asked for and is not in the table. */
  readonly missing: readonly string[];
  /** The ends of the periods that the table was filtered to. */
  readonly ends: readonly string[];
  /** The table as answer.csv, and then the plan's outputs. */
  readonly files: readonly File[];
}

/** The same plan on the same data gives the same bytes. Throws a `StepError`. */
export async function answerOf(session: Session, moves: Moves, plan: Plan): Promise<Answer> {
  const executor = executorOf(session, moves, plan);
  const outcomes = new Map<Step, Done>();
  for (const step of plan.steps)
    outcomes.set(
      step,
      step.failed === undefined
        ? await executor.perform(step)
        : await failure(executor, step, step.failed),
    );

  const { view, sort: by = [], limit, missing: declared = [] } = plan.final;
  const last = await executor.perform({ op: 'sort', args: { view, by, limit } });
  const attached = [...outcomes].filter(([, { file }]) => file !== undefined);
  const settled = [...new Set([view, ...attached.flatMap(([step]) => inputsOf(step))])].map(
    (name) => ({ name, ...settle(outcomes, name) }),
  );
  for (const { name, open } of settled) assertDeclared(name, open, declared);

  if (last.view === undefined) throw new Error('Sorting made no view');
  const table = await contentsOf(session.engine, last.view);
  const missing = new Map(settled.flatMap(({ open }) => open.map((gap) => [gap.value, gap])));
  const conceded = concededIn(plan, table, [...outcomes.values()], settled);
  const log = [
    ...[...outcomes.values(), last].map(({ sentence }) => sentence),
    ...settled
      .flatMap(({ corrected }) => corrected)
      .map(({ gap, by: values }) => correction(gap, values))
      .filter(isFirst),
    ...[...missing.values()].map((gap) => `The answer lacks ${quote(gap.value)}. ${causeOf(gap)}`),
    ...conceded.map((value) => `The answer lacks ${quote(value)}, by the model's account.`),
  ];
  const files = [
    { name: 'answer.csv', type: CSV_TYPE, content: csvOf(table) },
    ...attached.flatMap(([, { file }]) => file ?? []),
  ];
  const ends = lineageOf(plan.steps, [view]).flatMap((step) => outcomes.get(step)?.ends ?? []);
  return {
    table,
    log,
    ends,
    missing: [...missing.keys(), ...conceded],
    files: [...new Map(files.map((file) => [file.name, file])).values()],
  };
}

/** What the model declared with no step to show it. Only a name from the question or a search counts. */
function concededIn(
  { question, steps, final }: Plan,
  { columns, rows }: Contents,
  outcomes: readonly Done[],
  settled: readonly Settled[],
): string[] {
  const sought = steps.filter(({ op }) => op === 'search').map(({ args }) => args.text);
  const known = new Set([
    ...columns.map(({ name }) => name),
    ...outcomes.flatMap(({ view }) => view?.columns.flatMap(({ asked = [] }) => asked) ?? []),
    ...settled
      .flatMap(({ open, corrected }) => [...open, ...corrected.map(({ gap }) => gap)])
      .map(({ value }) => value),
  ]);
  return [...new Set(final.missing)].filter(
    (value) =>
      (sought.includes(value) || mentions(question, value, true)) &&
      !known.has(value) &&
      !rows.some((row) => row.includes(value)),
  );
}

const isFirst = (line: string, at: number, all: readonly string[]): boolean =>
  all.indexOf(line) === at;

async function failure(executor: Executor, step: Step, why: string): Promise<Done> {
  const sentence = `${step.op === '' ? "The model's move was refused" : `The step ${step.op} failed`}: ${why.replace(/\s+/g, ' ')}`;
  // What it asked for still counts.
  const error =
    step.op === 'filter'
      ? await executor.perform(step).catch((caught: unknown) => caught)
      : undefined;
  return { sentence, report: {}, gaps: error instanceof GapError ? error.gaps : [] };
}

function assertDeclared(view: string, open: readonly Gap[], declared: readonly string[]): void {
  const silent = open.filter(({ value }) => !declared.includes(value));
  if (silent.length === 0) return;
  const hints = silent.slice(0, 5).map(hintFor).join(' ');
  throw new StepError(
    `${view} lacks ${count(silent.length, 'value')} that the task asked for: ${quotes(silent.map(({ value }) => value))}. ${hints} ` +
      'Make a view that has them, or list them under missing.',
  );
}

function correction({ value, linked }: Gap, by: readonly string[]): string {
  const why = by === linked ? 'the data links them' : 'it is the nearest spelling';
  return `${quotes(by)} ${by.length === 1 ? 'stands' : 'stand'} in for ${quote(value)}: ${why}.`;
}

/** For other data: only the steps that the answer and its files come from. */
export function movedTo(plan: Plan, moves: Moves, place: Pick<Plan, 'data' | 'today'>): Plan {
  const outputs = plan.steps.filter(
    ({ op, failed }) => failed === undefined && moves.get(op)?.kind === 'output',
  );
  const needed = new Set([
    ...lineageOf(plan.steps, [plan.final.view, ...outputs.flatMap(inputsOf)]),
    ...outputs,
  ]);
  return { ...plan, ...place, steps: plan.steps.filter((step) => needed.has(step)) };
}
