import { groupBy, shareOf, sum } from '@interlock/base/values';
import { aurocOf, levelFor, type Scored } from './math/ranks.ts';
import { tokensIn, type Recorded } from './recorded.ts';
import { byLogprobs, highest, type Scorer } from './scores.ts';

/** By name. Null where the cases cannot tell. */
export type Report = Record<string, number | null>;
type Score = (recorded: Recorded) => number;

const scored = (cases: readonly Recorded[], score: Score): Scored[] =>
  cases.map((each) => ({ score: score(each), isWrong: each.isWrong }));

export const aurocBy = (cases: readonly Recorded[], score: Score): number | null =>
  aurocOf(scored(cases, score));

/** Compares only answers of the very same tokens, so that neither length nor spelling can help. */
export function aurocAmongTwins(cases: readonly Recorded[], score: Score): number | null {
  const twins = groupBy(cases, (each) => JSON.stringify(tokensIn(each).map(({ text }) => text)));
  return aurocOf(...[...twins.values()].map((own) => scored(own, score)));
}

export function levelOn(cases: readonly Recorded[], scorer: Scorer, rate: number): number {
  return levelFor(cases.filter(({ isWrong }) => !isWrong).map(highest(scorer)), rate);
}

/** What a breaker would have done to these cases. Each figure's name ends in `name`. */
export function tripsOf(
  name: string,
  cases: readonly Recorded[],
  scorer: Scorer,
  level: number,
): Report {
  const runs = cases.map((each) => {
    const scores = scorer(each);
    const at = scores.findIndex((score) => score > level);
    const [tokens, trips] = [scores.length, at !== -1];
    return { isWrong: each.isWrong, trips, tokens, saved: trips ? tokens - at - 1 : 0 };
  });
  const tripped = (isWrong: boolean): number | null => {
    const side = runs.filter((run) => run.isWrong === isWrong);
    return shareOf(side.filter(({ trips }) => trips).length, side.length);
  };
  const total = (of: 'saved' | 'tokens'): number => sum(runs.map((run) => run[of]));
  return {
    [`auroc_${name}`]: aurocBy(cases, highest(scorer)),
    [`caught_${name}`]: tripped(true),
    [`false_trips_${name}`]: tripped(false),
    [`tokens_saved_${name}`]: shareOf(total('saved'), total('tokens')),
  };
}

/** What needs no look inside the model. */
export function plainReportOn(cases: readonly Recorded[]): Report {
  return {
    cases: cases.length,
    wrong: cases.filter(({ isWrong }) => isWrong).length,
    auroc_logprob: aurocBy(cases, byLogprobs),
    auroc_answer_length: aurocBy(cases, (each) => tokensIn(each).length),
    auroc_prompt_length: aurocBy(cases, ({ promptTokens }) => promptTokens),
  };
}
