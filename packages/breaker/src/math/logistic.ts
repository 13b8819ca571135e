import { sum } from '@interlock/base/values';
import { addTo, dot, scaleOf, type Line } from './vectors.ts';

const STEPS = 300;

export interface Penalty {
  /** On the squares of the weights, for columns of a like spread. */
  readonly ridge: number;
  readonly isPositive?: boolean;
}

export const scoreOf = ({ direction, bias }: Line, row: Float32Array): number =>
  dot(direction, row) + bias;

/** The log-odds of a label, by accelerated gradient descent. `sizes` compare the columns' weights. */
export function fitLogistic(
  given: readonly Float32Array[],
  labels: readonly boolean[],
  { ridge, isPositive = false }: Penalty,
): Line & { readonly sizes: Float32Array } {
  const scale = scaleOf(given);
  const rows = given.map(scale.apply);
  const rate = 1 / (Math.max(1, steepestIn(rows)) / 4 + ridge);
  let line: Line = { direction: new Float32Array(rows[0]?.length ?? 0), bias: 0 };
  let ahead = line;

  for (let step = 0; step < STEPS; step++) {
    const errors = rows.map(
      (row, at) => (1 / (1 + Math.exp(-scoreOf(ahead, row))) - Number(labels[at])) / rows.length,
    );
    const moved = ahead.direction.map((weight) => weight * (1 - rate * ridge));
    rows.forEach((row, at) => addTo(moved, -rate * (errors[at] ?? 0), row));
    const direction = isPositive ? moved.map((weight) => Math.max(0, weight)) : moved;
    const [bias, momentum, before] = [ahead.bias - rate * sum(errors), step / (step + 3), line];
    line = { direction, bias };
    ahead = {
      direction: direction.map((now, at) => now + momentum * (now - (before.direction[at] ?? 0))),
      bias: bias + momentum * (bias - before.bias),
    };
  }
  return { ...scale.undo(line), sizes: line.direction };
}

/** The largest variance along any direction, by power iteration, with room to spare. It bounds a safe step. */
function steepestIn(rows: readonly Float32Array[]): number {
  let direction = (rows[0] ?? new Float32Array()).map((x, at) => x + 1 / (1 + at));
  let length = 0;
  for (let step = 0; step < 20; step++) {
    const next = new Float32Array(direction.length);
    for (const row of rows) addTo(next, dot(row, direction) / rows.length, row);
    length = Math.sqrt(dot(next, next));
    direction = next.map((x) => x / (length || 1));
  }
  return 1.2 * length;
}
