import { sum } from '@interlock/base/values';

export interface Guess {
  readonly confidence: number;
  readonly isRight: boolean;
}

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly cases: number;
  /** The mean. */
  readonly confidence: number;
  readonly accuracy: number;
}

const BINS = 10;

/** Those of ten even bins that hold a case. Each includes its upper edge. */
export function reliabilityOf(guesses: readonly Guess[]): Bin[] {
  return Array.from({ length: BINS }, (_, at): Bin => {
    const [from, to] = [at / BINS, (at + 1) / BINS];
    const inside = guesses.filter(
      ({ confidence }) => (confidence > from || at === 0) && confidence <= to,
    );
    return {
      from,
      to,
      cases: inside.length,
      confidence: sum(inside.map(({ confidence }) => confidence)) / inside.length,
      accuracy: inside.filter(({ isRight }) => isRight).length / inside.length,
    };
  }).filter(({ cases }) => cases > 0);
}

/** Expected calibration error: how far confidence is from accuracy, for the average case. */
export function calibrationErrorOf(bins: readonly Bin[]): number | null {
  if (bins.length === 0) return null;
  const gaps = bins.map(
    ({ cases, confidence, accuracy }) => cases * Math.abs(confidence - accuracy),
  );
  return sum(gaps) / sum(bins.map(({ cases }) => cases));
}
