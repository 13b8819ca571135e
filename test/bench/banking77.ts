import { readFileSync } from 'node:fs';
import { certify, countOf } from '@interlock/lab';
import { parse } from 'csv-parse/sync';
import { seeded } from '../simulation/scheduler.ts';
import { createProject, jsonLines } from '../support/project.ts';
import { sharedPath } from '../support/shared-data.ts';
import { missesOf, rounded } from './figures.ts';

const SPLITS = 1_000;

const read = (path) => readFileSync(sharedPath(`data/${path}`), 'utf8');
export const rowsOf = (name) => parse(read(`banking77/${name}.csv`), { columns: true });
const bare = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `precedent` alone under a ceiling, with examples from train.csv and all else from test.csv. */
export async function measure({ short }) {
  const [train, test] = [rowsOf('train'), rowsOf('test')];
  const seen = new Set(train.map(({ text }) => bare(text)));
  const tickets = test.filter(({ text }) => !seen.has(bare(text)));
  const strays = read('clinc150-oos/oos.jsonl').trim().split('\n').map(JSON.parse);

  const all = await casesOf([...tickets, ...strays]);
  const [runs, strayRuns] = [all.slice(0, tickets.length), all.slice(tickets.length)];

  const splits = splitsOf(runs, short ? SPLITS / 10 : SPLITS);
  const under = (rate, of) => summaryOf(splits, strayRuns, { rate, of });
  const abstained = (some) => rounded(mean(some.map(([bid]) => bid === undefined)), 4);
  const figures = {
    examples: train.length,
    tickets: tickets.length,
    repeats_left_out: test.length - tickets.length,
    splits: splits.length,
    accuracy: rounded(mean(runs.map(([bid]) => bid?.isRight === true)), 4),
    abstained: abstained(runs),
    out_of_scope: strays.length,
    out_of_scope_abstained: abstained(strayRuns),
    all_2: under(0.02, 'all'),
    all_5: under(0.05, 'all'),
    automatic_2: under(0.02, 'automatic'),
    automatic_5: under(0.05, 'automatic'),
  };
  const misses = missesOf({
    '80% decided at 2% of all': figures.all_2.decided >= 0.8,
    '90% decided at 5% of all': figures.all_5.decided >= 0.9,
    'a mean error within 2% of all': figures.all_2.error <= 0.02,
    'a mean error within 5% of all': figures.all_5.error <= 0.05,
    '2% of automatic held in 95% of splits': figures.automatic_2.splits_over <= 0.05,
    '5% of automatic held in 95% of splits': figures.automatic_5.splits_over <= 0.05,
    '95% of out-of-scope queries handed off': [figures.all_2, figures.all_5].every(
      ({ out_of_scope_handed_off: share }) => share >= 0.95,
    ),
  });
  return { figures, misses };
}

/** Every training row is an example. The scene is not calibrated, so every task waits for a person. */
export function bankProject(files) {
  const intents = [...new Set(rowsOf('train').map(({ category }) => category))];
  const args = {
    type: 'object',
    properties: { category: { type: 'string', enum: intents } },
    required: ['category'],
  };
  return createProject({
    'interlock.yaml': { models: { main: { provider: 'local' } } },
    'scenes/bank/scene.yaml': {
      description: "A bank customer's question.",
      sop: 'sop.md',
      model: 'precedent',
      examples: 'train.csv',
      error_ceiling: 0.02,
      actions: { triage: { description: 'Name the intent.', risk: 'medium', args } },
    },
    'scenes/bank/sop.md': 'Label the question with its intent.',
    'scenes/bank/train.csv': read('banking77/train.csv'),
    ...files,
  });
}

async function casesOf(rows) {
  const project = bankProject({ 'tickets.jsonl': jsonLines(rows.map(({ text }) => ({ text }))) });
  try {
    const { code, stderr, lines } = await project.run(['run', 'tickets.jsonl', '--json']);
    if (code !== 0 || lines.length !== rows.length) throw new Error(`The run failed:\n${stderr}`);
    return lines.map(({ action, args, confidence }, at) => [
      action === 'triage'
        ? { confidence, commits: true, isRight: args.category === rows[at].category }
        : undefined,
    ]);
  } finally {
    project.remove();
  }
}

/** Random halves: one to calibrate on, and one to measure on. */
function splitsOf(runs, count) {
  const random = seeded(1);
  return Array.from({ length: count }, () => {
    const shuffled = runs
      .map((run) => ({ run, order: random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ run }) => run);
    return { calibration: shuffled.splice(0, runs.length >> 1), measured: shuffled };
  });
}

function summaryOf(splits, strayRuns, ceiling) {
  const results = splits.map(({ calibration, measured }) => {
    const thresholds = certify(calibration, ceiling);
    const { automatic, wrong } = countOf(measured, thresholds);
    const error = wrong / (ceiling.of === 'all' ? measured.length : Math.max(1, automatic));
    return {
      certified: Number.isFinite(thresholds[0]),
      decided: automatic / measured.length,
      error,
      splits_over: error > ceiling.rate,
      out_of_scope_handed_off: 1 - countOf(strayRuns, thresholds).automatic / strayRuns.length,
    };
  });
  const meanOf = (figure) => rounded(mean(results.map((each) => each[figure])), 4);
  return Object.fromEntries(Object.keys(results[0]).map((figure) => [figure, meanOf(figure)]));
}
