import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sharesOf } from './shares.ts';

const healthIn = (state, rate = 0.05) => ({
  calibration_status: { state },
  suspended: false,
  ceiling: { rate },
});
const valuesOf = (...given) => sharesOf(...given).map(({ value }) => value);

it('gives shares that add up to 100%, whatever the cases came to', () => {
  const counts = fc.tuple(fc.nat(5_000), fc.nat(5_000), fc.nat(50)).filter(([a, b]) => a + b > 0);
  const property = fc.property(
    counts,
    fc.constantFrom(0.05, 0.02),
    ([automatic, handedOff, rejected], rate) => {
      const cases = automatic + handedOff + rejected;
      const calibration = {
        automated: automatic / cases,
        curve: [{ ceiling: 0.05, handed_off: handedOff / cases }],
      };
      const shares = valuesOf(healthIn('in_force', rate), 'live', calibration).map(parseFloat);
      expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(100, 6);
      expect(Math.abs(shares[0] - 100 * calibration.automated)).toBeLessThan(0.1);
    },
  );
  fc.assert(property, { seed: 1 });
});

it('claims no automation that is not in force', () => {
  const calibration = { automated: 0.875, curve: [{ ceiling: 0.05, handed_off: 0.125 }] };
  const [inForce, none] = [healthIn('in_force'), ['0%', '100%']];

  expect(valuesOf(inForce, 'live', calibration)).toEqual(['87.5%', '12.5%']);
  expect(valuesOf(healthIn('stale'), 'live', calibration)).toEqual(none);
  expect(valuesOf({ ...inForce, suspended: true }, 'live', calibration)).toEqual(none);
  expect(valuesOf(inForce, 'review', calibration)).toEqual(none);
  expect(valuesOf(healthIn('partly_stale'), 'live', calibration)).toEqual(['Unknown', 'Unknown']);
});
