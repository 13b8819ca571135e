import { sum } from '@interlock/base/values';
import { dot } from '../vector-math.ts';
import { solve } from './solve.ts';

/** A case near the task. */
export interface Neighbour {
  readonly vector: Float32Array;
  /** Its cosine with the task. */
  readonly score: number;
  /** One for each time that its text stands in the examples. */
  readonly labels: readonly string[];
}

const RIDGE = 0.1;
const FIT_SHARPNESS = 12.5;
const VOTE_SHARPNESS = 20;
const VOTE_SHARE = 0.25;

const kernel = (cosine: number): number => Math.exp(cosine - 1);

/**
 * The chance of each of the neighbours' labels. Most of it comes from a kernel ridge regression on
 * the neighbours, which finds what sets their labels apart. That alone is too sure of itself where
 * near cases disagree, so they also vote.
 */
export function chancesOf(neighbours: readonly Neighbour[]): Map<string, number> {
  const fitted = byLabel(neighbours, regressionWeights(neighbours));
  const votes = byLabel(
    neighbours,
    neighbours.map(({ score }) => Math.exp(VOTE_SHARPNESS * score)),
  );

  const oddsOf = (fit: number): number => Math.exp(FIT_SHARPNESS * fit);
  // A label that no neighbour has is still possible, and its fit is 0.
  const allOdds = sum([0, ...fitted.values()].map(oddsOf));
  const allVotes = sum([...votes.values()]);
  return new Map(
    [...fitted].map(([label, fit]) => [
      label,
      (1 - VOTE_SHARE) * (oddsOf(fit) / allOdds) +
        VOTE_SHARE * ((votes.get(label) ?? 0) / allVotes),
    ]),
  );
}

/** How much of each neighbour it takes to make up the task. Neighbours that are alike split one weight. */
function regressionWeights(neighbours: readonly Neighbour[]): number[] {
  const likeness = neighbours.map(({ vector }, i) => {
    const values = Array.from(vector);
    const earlier = neighbours.slice(0, i).map((other) => kernel(dot(values, other.vector)));
    return [...earlier, kernel(1) + RIDGE];
  });
  return solve(
    likeness,
    neighbours.map(({ score }) => kernel(score)),
  );
}

function byLabel(
  neighbours: readonly Neighbour[],
  weights: readonly number[],
): Map<string, number> {
  const totals = new Map<string, number>();
  for (const [i, { labels }] of neighbours.entries()) {
    const share = (weights[i] ?? 0) / labels.length;
    for (const label of labels) totals.set(label, (totals.get(label) ?? 0) + share);
  }
  return totals;
}
