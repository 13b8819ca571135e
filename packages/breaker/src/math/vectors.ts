import { sum } from '@interlock/base/values';

export function dot(a: Float32Array, b: Float32Array): number {
  let [even, odd, at] = [0, 0, 1];
  for (; at < a.length; at += 2) {
    even += (a[at - 1] ?? 0) * (b[at - 1] ?? 0);
    odd += (a[at] ?? 0) * (b[at] ?? 0);
  }
  return even + odd + (a[at - 1] ?? 0) * (b[at - 1] ?? 0);
}

export function addTo(target: Float32Array, factor: number, other: Float32Array): void {
  for (let at = 0; at < target.length; at++)
    target[at] = (target[at] ?? 0) + factor * (other[at] ?? 0);
}

export function meanOf(rows: readonly Float32Array[]): Float32Array {
  const mean = new Float32Array(rows[0]?.length ?? 0);
  for (const row of rows) addTo(mean, 1 / rows.length, row);
  return mean;
}

/** direction · row + bias. */
export interface Line {
  readonly direction: Float32Array;
  readonly bias: number;
}

export interface Scale {
  readonly apply: (row: Float32Array) => Float32Array;
  /** The same line, for rows as they come. */
  readonly undo: (line: Line) => Line;
}

/** A column that hardly varies would be blown up into noise. */
const LEAST_SPREAD = 0.1;

/** Gives each column a mean of zero and a like spread. A model's states have a few huge ones. */
export function scaleOf(rows: readonly Float32Array[]): Scale {
  const mean = meanOf(rows);
  const centred = (row: Float32Array): Float32Array => row.map((x, at) => x - (mean[at] ?? 0));
  const variance = new Float32Array(mean.length);
  for (const row of rows)
    addTo(
      variance,
      1 / rows.length,
      centred(row).map((x) => x * x),
    );
  const spread = variance.map(Math.sqrt);
  const floor = (LEAST_SPREAD * sum([...spread])) / spread.length || 1;
  const shrunk = (row: Float32Array): Float32Array =>
    row.map((x, at) => x / ((spread[at] ?? 0) + floor));
  return {
    apply: (row) => shrunk(centred(row)),
    undo(line) {
      const direction = shrunk(line.direction);
      return { direction, bias: line.bias - dot(direction, mean) };
    },
  };
}
