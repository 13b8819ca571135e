import { readFileSync } from 'node:fs';
import { certify, countOf, takerOf } from '@interlock/lab';
import { seeded } from '../simulation/scheduler.ts';
import { sharedPath } from '../support/shared-data.ts';
import { missesOf, rounded } from './figures.ts';

const CALIBRATION_CASES = 1_000;
const RATES = { all: [0.02, 0.05, 0.1], automatic: [0.05, 0.1, 0.2] };
const DOUBT = 0.05;
const STRONGEST = 'gpt-4-turbo';

/** Each model alone, and each other model before the strongest, on recorded confidences. */
export function measure({ short }) {
  const splits = short ? 50 : 1_000;
  const rows = ['winogrande', 'mmlu'].flatMap((data) => {
    const questions = readQuestions(data);
    const models = Object.keys(questions[0]);
    const chains = [
      ...models.map((model) => [model]),
      ...models.filter((model) => model !== STRONGEST).map((model) => [model, STRONGEST]),
    ];
    return chains.flatMap((chain) => {
      const runs = questions.map((bids) => chain.map((model) => bids[model]));
      return Object.entries(RATES).flatMap(([of, rates]) =>
        rates.map((rate) => ({
          data,
          chain,
          of,
          rate,
          ...overSplits(runs, { rate, of }, splits),
        })),
      );
    });
  });

  const worst = (of, links, figure) =>
    rounded(
      Math.max(...rows.filter((row) => row.of === of && row.chain.length === links).map(figure)),
      4,
    );
  const ofCeiling = ({ error, rate }) => error / rate;
  const figures = {
    splits,
    settings: rows.length,
    of_all_worst_error_over_ceiling: {
      single: worst('all', 1, ofCeiling),
      chain: worst('all', 2, ofCeiling),
    },
    of_automatic_worst_share_of_splits_over: {
      single: worst('automatic', 1, ({ over }) => over),
      chain: worst('automatic', 2, ({ over }) => over),
    },
    rows,
  };
  const misses = missesOf({
    // The bound is on the expectation and is nearly tight, so a mean of few splits may land above it.
    'of all: no mean error is above its ceiling': rows.every(
      ({ of, error, rate, standard_error }) =>
        of !== 'all' || error <= rate + (short ? 3 * standard_error : 0),
    ),
    'of automatic: the ceiling fails in at most 5% of splits': rows.every(
      ({ of, over }) => of === 'all' || over <= DOUBT,
    ),
    'both kinds automate something': ['all', 'automatic'].every((kind) =>
      rows.some(({ of, chain, automated }) => of === kind && chain.length === 2 && automated > 0.2),
    ),
  });
  return { figures, misses };
}

function readQuestions(data) {
  const lines = readFileSync(sharedPath(`data/model-outputs/confidence/${data}.jsonl`), 'utf8');
  const bidOf = ({ answer, correct, confidence }, gold) =>
    typeof confidence === 'number'
      ? { confidence, commits: true, isRight: correct ?? answer === gold }
      : undefined;
  return lines
    .trim()
    .split('\n')
    .map(JSON.parse)
    .map(({ answers, gold }) =>
      Object.fromEntries(
        Object.entries(answers).map(([model, each]) => [model, bidOf(each, gold)]),
      ),
    );
}

/** Thresholds from one part of each split, and errors from the rest. */
function overSplits(given, ceiling, splits) {
  const [random, cases, runs] = [seeded(1), [...given], []];
  for (let split = 0; split < splits; split += 1) {
    for (let at = 0; at < CALIBRATION_CASES; at += 1) {
      const other = at + Math.floor(random() * (cases.length - at));
      [cases[at], cases[other]] = [cases[other], cases[at]];
    }
    const [thresholds, held] = [
      certify(cases.slice(0, CALIBRATION_CASES), ceiling),
      cases.slice(CALIBRATION_CASES),
    ];
    const { automatic, wrong } = countOf(held, thresholds);
    const error = wrong / (ceiling.of === 'all' ? held.length : Math.max(1, automatic));
    const first = held.filter((run) => takerOf(run, thresholds) === 0).length;
    runs.push({ error, automated: automatic / held.length, first: first / held.length });
  }
  const mean = (figure) => runs.reduce((sum, run) => sum + figure(run), 0) / splits;
  const error = mean((run) => run.error);
  return {
    error: rounded(error, 5),
    standard_error: rounded(Math.sqrt(mean((run) => (run.error - error) ** 2) / splits), 6),
    over: rounded(
      mean((run) => Number(run.error > ceiling.rate)),
      3,
    ),
    automated: rounded(
      mean((run) => run.automated),
      3,
    ),
    by_first_model: rounded(
      mean((run) => run.first),
      3,
    ),
  };
}
