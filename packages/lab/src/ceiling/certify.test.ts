import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { binomialTail, intervalOf } from './binomial.ts';
import { casesNeeded, certify } from './certify.ts';
import { countOf } from './bids.ts';

const right = (confidence) => ({ confidence, commits: true, isRight: true });
const wrong = (confidence) => ({ confidence, commits: true, isRight: false });
const times = (n, ...run) => Array(n).fill(run);
const all = (rate) => ({ rate, of: 'all' });
const automatic = (rate) => ({ rate, of: 'automatic' });

function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

describe('a ceiling of all', () => {
  it('is the lowest threshold with (errors + 1) / (n + 1) within the rate', () => {
    const runs = [
      ...times(95, right(0.9999)),
      [wrong(0.9998)],
      [right(0.99975)],
      [wrong(0.9997)],
      [right(0.5)],
    ];

    expect(certify(runs, all(0.01))).toEqual([0.9999]);
    expect(certify(runs, all(0.02))).toEqual([0.99975]);
    expect(certify(runs, all(0.03))).toEqual([0.5]);
  });

  it('fails ties together', () => {
    const runs = [...times(50, right(1)), ...times(45, right(0.8)), ...times(5, wrong(0.8))];

    expect(certify(runs, all(0.05))).toEqual([1]);
    expect(certify(times(100, wrong(1)), all(0.05))).toEqual([Infinity]);
  });

  it.each([
    [0.01, 99],
    [0.02, 49],
    [0.03, 33],
    [0.05, 19],
    [0.07, 14],
    [0.9, 1],
  ])('of %d certifies nothing from fewer than %d flawless cases', (rate, needed) => {
    expect(casesNeeded(all(rate), 1)).toBe(needed);
    expect(certify(times(needed, right(0.9)), all(rate))).toEqual([0.9]);
    expect(certify(times(needed - 1, right(0.9)), all(rate))).not.toContain(0.9);
  });

  it('shares the ceiling along a chain, and gives the second what the first leaves', () => {
    const runs = (firstErrors) => [
      ...times(firstErrors, wrong(0.6), right(0.9)),
      ...[0.8, 0.7, 0.6, 0.5].map((confidence) => [undefined, wrong(confidence)]),
      ...times(20, undefined, right(0.9)),
      ...times(75 - firstErrors, right(0.9), right(0.9)),
    ];

    expect(certify(runs(0), all(0.05))).toEqual([0, 0.5]);
    expect(certify(runs(9), all(0.05))).toEqual([0.6000000000000001, 0.8]);
  });

  it('is not spent on guesses', () => {
    // Right once in six, and surest where it is wrong.
    const weak = Array.from({ length: 600 }, (_, at) => [
      (at % 6 === 5 ? right : wrong)(1 - at / 600),
    ]);

    expect(certify(weak, all(0.05))).toEqual([Infinity]);
  });

  it('rises until a fifth of the commits are wrong, or twice the rate', () => {
    const runs = [
      ...times(8, right(0.9)),
      ...[0.85, 0.8, 0.7, 0.6].map((confidence) => [wrong(confidence)]),
      [right(0.65)],
      ...times(87, wrong(0.1)),
    ];

    expect(certify(runs, all(0.05))).toEqual([0.8]);
    expect(certify(runs, all(0.125))).toEqual([0.65]);
  });

  it('hands the cases of a model that only guesses to the next', () => {
    const runs = Array.from({ length: 200 }, (_, at) => [wrong(at / 200), right(0.9)]);

    expect(certify(runs, all(0.05))).toEqual([Infinity, 0.9]);
  });

  const chainsOf = (isRight) => {
    const bid = fc.record({
      confidence: fc.oneof(fc.constantFrom(0, 0.5, 1), fc.double({ min: 0, max: 1, noNaN: true })),
      commits: fc.constantFrom(true, true, true, false),
      isRight,
    });
    return fc.integer({ min: 1, max: 4 }).chain((links) => {
      const run = fc.array(fc.option(bid, { nil: undefined }), {
        minLength: links,
        maxLength: links,
      });
      return fc.array(run, { minLength: 2, maxLength: 30, size: 'max' });
    });
  };
  // Models that are right four times in five lie at the floor, where one case can move a threshold.
  const chains = fc.oneof(chainsOf(fc.boolean()), chainsOf(fc.nat(4).map(Boolean)));

  it('never leaves more of the commits wrong than that, for any chain', () => {
    const property = fc.property(chains, fc.constantFrom(0.05, 0.1, 0.2), (runs, rate) => {
      const { automatic, wrong } = countOf(runs, certify(runs, all(rate)));
      expect(wrong).toBeLessThanOrEqual(Math.max(0.2, 2 * rate) * automatic + 1e-9);
    });
    fc.assert(property, { seed: 5, numRuns: 1_000 });
  });

  // Each of n + 1 exchangeable cases is as likely to be the next task, so this is the guarantee itself.
  it('is never broken when each case in turn is judged by thresholds from the others', () => {
    const property = fc.property(chains, fc.constantFrom(0.05, 0.1, 0.2, 0.35), (runs, rate) => {
      const errors = runs.filter(
        (run, at) => countOf([run], certify(runs.toSpliced(at, 1), all(rate))).wrong > 0,
      );
      expect(errors.length / runs.length).toBeLessThanOrEqual(rate);
    });
    fc.assert(property, { seed: 5, numRuns: 1_000 });
  });
});

describe('a ceiling of automatic commits', () => {
  it('needs the cases that it says, and trusts no confidence far below them', () => {
    const needed = casesNeeded(automatic(0.05), 1);

    expect(needed).toBe(135);
    expect(certify(times(needed - 1, right(0.99)), automatic(0.05))).toEqual([Infinity]);
    expect(certify(times(needed, right(0.99)), automatic(0.05))).toEqual([
      expect.closeTo(0.988, 2),
    ]);
  });

  it('finds a threshold near 0.9998, past surer answers that are too few to certify', () => {
    const runs = [
      ...times(3, right(1)),
      ...times(300, right(0.9999)),
      ...times(300, wrong(0.9995)),
    ];

    const [threshold] = certify(runs, automatic(0.05));

    expect(threshold).toBeGreaterThan(0.9995);
    expect(threshold).toBeLessThanOrEqual(0.9999);
  });

  it('does not let a good second model hide a bad first one, which may come to stand alone', () => {
    const runs = [...times(20, wrong(0.99), right(0.99)), ...times(2_000, undefined, right(0.99))];

    expect(certify(runs, automatic(0.05))[0]).toBe(Infinity);
  });

  it('prefers the cheaper of two good models', () => {
    const runs = times(400, right(0.99), right(0.99));

    expect(certify(runs, automatic(0.05))).toEqual([expect.closeTo(0.988, 2), Infinity]);
  });

  it('is certified in under 5% of samples when every threshold is just over it', () => {
    const random = seeded(1);
    const bid = () => (random() < 0.101 ? wrong : right)(1 - random() ** 6);
    const samples = Array.from({ length: 100 }, () =>
      Array.from({ length: 300 }, () => [bid(), bid()]),
    );
    const certified = (rate) =>
      samples.filter((runs) => certify(runs, automatic(rate)).some(Number.isFinite)).length;

    expect(certified(0.1)).toBeLessThanOrEqual(5);
    expect(certified(0.25)).toBe(100);
  });
});

describe('the binomial', () => {
  it('has exact tails, where its first terms underflow too', () => {
    expect(binomialTail(2, 10, 0.5)).toBeCloseTo(56 / 1_024, 12);
    expect(binomialTail(49_999, 99_999, 0.5)).toBeCloseTo(0.5, 6);
  });

  it('has the Clopper-Pearson interval', () => {
    expect(intervalOf(0, 10)).toEqual({ low: 0, high: expect.closeTo(1 - 0.025 ** 0.1, 9) });
    expect(intervalOf(10, 10)).toEqual({ low: expect.closeTo(0.025 ** 0.1, 9), high: 1 });
    expect(intervalOf(5, 100)).toEqual({
      low: expect.closeTo(0.0164, 4),
      high: expect.closeTo(0.1128, 4),
    });
  });
});
