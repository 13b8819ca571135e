import type { Blend } from '@interlock/wire';
import { SHAPE, trainAutoencoder, type Shape } from './autoencoder.ts';
import { chooseFeatures } from './choose.ts';
import type { About, BreakerFile } from './file.ts';
import { fitLogistic } from './math/logistic.ts';
import { rightNeeded } from './math/ranks.ts';
import { portraitOf } from './portrait.ts';
import { fitProbe, fitSpelling } from './probes.ts';
import { tokensIn, type Recorded } from './recorded.ts';
import {
  aurocAmongTwins,
  aurocBy,
  levelOn,
  plainReportOn,
  tripsOf,
  type Report,
} from './report.ts';
import { byEntropy, byFeatures, byLogprobs, byProbe, highest } from './scores.ts';
import { split } from './split.ts';

/** Of wrong answers, and of right ones. */
const LEAST_TO_LEARN_FROM = 10;

export interface Training {
  readonly cases: readonly Recorded[];
  /** To report on. Without them, the report is on the cases that set the levels. */
  readonly tests?: readonly Recorded[] | undefined;
  readonly falseTripRate: number;
  readonly entropyTokens: number;
  readonly shape?: Shape;
  readonly onProgress: (words: string) => void;
}

export type Trained = Omit<BreakerFile, 'about'> & {
  readonly found: Pick<About, 'levels' | 'blend' | 'features' | 'report'>;
};

const countOf = (cases: readonly Recorded[], isWrong: boolean): number =>
  cases.filter((each) => each.isWrong === isWrong).length;

/** Entropy learns nothing, so every case may set its level. A text says why these are too few. */
export function trainEntropy(training: Training): { level: number; report: Report } | string {
  const { cases, tests = cases, falseTripRate, entropyTokens } = training;
  const scorer = byEntropy(entropyTokens);
  const level = levelOn(cases, scorer, falseTripRate);
  const report = { ...plainReportOn(tests), ...tripsOf('entropy', tests, scorer, level) };
  return tooFewForLevel(cases, falseTripRate) ?? { level, report };
}

/** Learns from two thirds of the cases, and sets the levels on the rest. A text says why it cannot. */
export function train(training: Training): Trained | string {
  const { cases, falseTripRate, entropyTokens, shape = SHAPE, onProgress } = training;
  const { apart, rest } = split(cases);
  const shortage = tooFewToLearn(rest) ?? tooFewForLevel(apart, falseTripRate);
  if (shortage !== undefined) return shortage;

  const states = rest.flatMap(tokensIn).map(({ state }) => state);
  const autoencoder = trainAutoencoder(states, shape, (share) =>
    onProgress(`Training the autoencoder: ${Math.floor(100 * share)}%`),
  );
  onProgress('Choosing features');
  const sensor = chooseFeatures(autoencoder.features, rest);
  if (sensor.features.length === 0)
    return 'No feature lights more in wrong answers than in right ones. Add cases.';
  onProgress('Comparing them with simpler signals');
  const probe = fitProbe(rest);

  const scorers = {
    features: byFeatures(sensor),
    probe: byProbe(probe),
    entropy: byEntropy(entropyTokens),
  };
  const levels = {
    features: levelOn(apart, scorers.features, falseTripRate),
    probe: levelOn(apart, scorers.probe, falseTripRate),
    entropy: levelOn(apart, scorers.entropy, falseTripRate),
  };
  const [score, tests] = [highest(scorers.features), training.tests ?? apart];
  const blend = blendOf(apart, score);
  const report = {
    ...plainReportOn(tests),
    ...tripsOf('features', tests, scorers.features, levels.features),
    ...tripsOf('probe', tests, scorers.probe, levels.probe),
    ...tripsOf('entropy', tests, scorers.entropy, levels.entropy),
    auroc_combined: aurocBy(
      tests,
      (each) => blend.score * score(each) + blend.doubt * byLogprobs(each),
    ),
    auroc_spelling: aurocBy(tests, fitSpelling(rest)),
    auroc_same_answer: aurocAmongTwins(tests, score),
    variance_explained: autoencoder.explained,
  };
  const features = sensor.features.map((each) => portraitOf(each, cases));
  return { sensor, probe, found: { levels, blend, features, report } };
}

/** On cases that the features did not learn from, where their score is no better than it will be. */
function blendOf(cases: readonly Recorded[], score: (each: Recorded) => number): Blend {
  const { direction, bias } = fitLogistic(
    cases.map((each) => Float32Array.of(score(each), byLogprobs(each))),
    cases.map(({ isWrong }) => isWrong),
    { ridge: 0.01, isPositive: true },
  );
  return { score: direction[0] ?? 0, doubt: direction[1] ?? 0, bias };
}

function tooFewToLearn(cases: readonly Recorded[]): string | undefined {
  const [wrong, right] = [countOf(cases, true), countOf(cases, false)];
  if (Math.min(wrong, right) >= LEAST_TO_LEARN_FROM) return undefined;
  return (
    `It needs ${LEAST_TO_LEARN_FROM} wrong answers and ${LEAST_TO_LEARN_FROM} right ones to learn from, and has ${wrong} and ${right}. ` +
    `Add ${wrong < right ? 'cases, above all hard ones' : 'cases, or fix the scene with `eval`'}.`
  );
}

function tooFewForLevel(cases: readonly Recorded[], rate: number): string | undefined {
  const [right, needed] = [countOf(cases, false), rightNeeded(rate)];
  if (right >= needed) return undefined;
  return `A false-trip rate of ${rate} needs ${needed} right answers to set the level on, and has ${right}. Add cases, or raise --false-trips.`;
}
