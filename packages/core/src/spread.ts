import type { Spread } from '@interlock/wire';
import { lastWordOf } from './due.ts';
import type { TaskState } from './state.ts';

/** The two signs of drift. Neither depends on a threshold. */
export interface Signs {
  /** That of the chain's first model. */
  readonly confidence: number;
  /** That of the nearest example. */
  readonly similarity: number;
}

const NONE = -1;
const BINS = 10;

/** Undefined for a task that no model finished with. */
export function signsOf(task: TaskState): Signs | undefined {
  const word = lastWordOf(task, 1);
  if (word === undefined) return undefined;
  return {
    confidence: word.confidence ?? NONE,
    similarity: task.compared?.nearest[0]?.similarity ?? NONE,
  };
}

export function binOf({ edges }: Pick<Spread, 'edges'>, value: number): number {
  return edges.filter((edge) => value > edge).length;
}

/** In bins that hold about as many values each. */
export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const tops = Array.from({ length: BINS - 1 }, (_, at) =>
    Math.ceil(((at + 1) * sorted.length) / BINS),
  );
  const ends = tops.flatMap((top) => sorted[top - 1] ?? []);
  // One edge just under the least, so that a fall shows even where every value was the same.
  const edges = [
    ...new Set([...sorted.slice(0, 1).map((least) => least - Number.EPSILON), ...ends]),
  ];
  const bins = sorted.map((value) => binOf({ edges }, value));
  return {
    edges,
    counts: [...edges, 0].map((_, bin) => bins.filter((each) => each === bin).length),
  };
}
