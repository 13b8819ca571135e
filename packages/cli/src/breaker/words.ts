import type { About, Portrait, Report } from '@interlock/breaker';
import { percent, table } from '../lab/words.ts';
import { count, oneLine } from '@interlock/base/words';

const EXAMPLES_SHOWN = 3;
/** Below this, a signal is too near to chance to be of use. */
const USEFUL_AUROC = 0.6;
/** A smaller lead is noise. */
const LEAD = 0.02;

const SIGNALS = {
  features: 'features',
  probe: 'linear probe',
  entropy: 'entropy',
  logprob: 'token probabilities',
  combined: 'features and probabilities',
};
const CONTROLS = {
  same_answer: 'features, among answers of the same text',
  spelling: "the answer's tokens alone",
  answer_length: "the answer's length",
  prompt_length: "the prompt's length",
};

export function reportWords(report: Report): string {
  const rowsOf = (names: Record<string, string>): string[][] =>
    Object.entries(names)
      .filter(([key]) => `auroc_${key}` in report)
      .map(([key, words]) => [
        words,
        report[`auroc_${key}`]?.toFixed(3) ?? '-',
        ...['caught', 'false_trips', 'tokens_saved'].map((figure) => {
          const share = report[`${figure}_${key}`];
          return share === undefined ? '' : percent(share);
        }),
      ]);
  return [
    `On ${count(report.cases ?? 0, 'case')}, ${report.wrong ?? 0} of them answered wrongly. An AUROC of 0.5 is chance, and 1 is perfect.`,
    '',
    ...table([
      ['SIGNAL', 'AUROC', 'WRONG STOPPED', 'RIGHT STOPPED', 'TOKENS SAVED'],
      ...rowsOf(SIGNALS),
    ]),
    '',
    ...table([['CONTROL', 'AUROC'], ...rowsOf(CONTROLS)]),
  ].join('\n');
}

/** Where something simpler does better than the features, or may explain them. */
export function adviceOn(report: Report): string[] {
  const of = (key: string): number => report[`auroc_${key}`] ?? 0.5;
  const features = of('features');
  const lengths = ['answer_length', 'prompt_length'].flatMap((key) => [of(key), 1 - of(key)]);
  const isUseful = features >= USEFUL_AUROC;
  return [
    !isUseful && 'The features do little better than chance here. Leave them off, or add cases.',
    of('probe') > Math.max(features + LEAD, USEFUL_AUROC) &&
      'The linear probe does better than the features. `breaker: probe` uses it, but judges only finished answers.',
    of('logprob') > Math.max(features + LEAD, USEFUL_AUROC) &&
      'Token probabilities do better than the features. Prefer confidence: logprobs with an error_ceiling.',
    isUseful &&
      Math.max(of('spelling'), ...lengths) > features - LEAD &&
      'Length or spelling alone does as well, so the features may only have learnt that. Vary the cases.',
  ].filter((words) => words !== false);
}

/** Rounded up, so that no more answers trip than were meant to. */
export const entropyKey = (model: string, level: number, tokens: number): string =>
  `breaker: { ${model}: { watch: entropy, bits: ${Math.ceil(level * 1_000) / 1_000}, tokens: ${tokens} } }`;

export function featureWords(file: string, about: About): string {
  const { model, false_trip_rate, levels, features } = about;
  return [
    `${file} watches ${oneLine(model)}. It trips above ${levels.features.toFixed(2)}, on up to ${percent(false_trip_rate)} of right answers.`,
    'Each feature is shown with the answers that light it most. It lit as the model chose the token in «».',
    ...features.flatMap((each) => ['', ...portraitWords(each)]),
    '',
  ].join('\n');
}

function portraitWords({ id, name, examples, ...seen }: Portrait): string[] {
  const called = name === '' ? '' : ` (${oneLine(name)})`;
  return [
    `Feature ${id}${called} lights in ${percent(seen.lit_in_wrong)} of wrong answers and ${percent(seen.lit_in_right)} of right ones, ` +
      `to a mean peak of ${seen.peak_in_wrong.toFixed(2)} and ${seen.peak_in_right.toFixed(2)}.`,
    ...examples
      .slice(0, EXAMPLES_SHOWN)
      .flatMap(({ line, wrong, input, before, token, after }) => [
        `  line ${line}, ${wrong ? 'wrong' : 'right'}: ${oneLine(input)}`,
        `    ${oneLine(`${before}«${token}»${after}`)}`,
      ]),
  ];
}
