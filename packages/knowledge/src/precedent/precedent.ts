import { highest, nearestTo, type Scored } from '../vector-math.ts';
import type { EmbeddedCase } from './cases.ts';
import { chancesOf } from './chances.ts';
import { headroomOf } from './familiarity.ts';

/** Changes whenever the same examples would give other confidences. */
export const LEARNER = 'local-ridge-1';

export interface Neighbour {
  /** Its place among the examples' texts. */
  readonly index: number;
  /** The cosine. */
  readonly score: number;
}

export interface Precedent {
  /** Undefined when it abstains, never having seen the like. */
  readonly label: string | undefined;
  /** From 0 to 1, and roughly the chance that the label is right. */
  readonly confidence: number;
  /** Up to three of the nearest cases that have the label, nearest first. */
  readonly reliedOn: readonly Neighbour[];
}

export interface EmbeddedTask {
  readonly text: string;
  readonly vector: Float32Array;
}

export const NEIGHBOURS = 64;
const CASES_SHOWN = 3;
const ABSTENTION: Precedent = { label: undefined, confidence: 0, reliedOn: [] };

type Found = readonly Scored<EmbeddedCase>[];
const lastScan = new WeakMap<Float32Array, { cases: readonly EmbeddedCase[]; found: Found }>();

/** The cases nearest a task. Its examples and its precedent both ask, and share one scan. */
export function neighboursOf(vector: Float32Array, cases: readonly EmbeddedCase[]): Found {
  const last = lastScan.get(vector);
  if (last?.cases === cases) return last.found;
  const found = nearestTo(vector, cases, NEIGHBOURS);
  lastScan.set(vector, { cases, found });
  return found;
}

/** Fits a small head to the cases nearest the task, so there is no training to wait for or to store. */
export function precedentFor(
  task: EmbeddedTask,
  cases: readonly EmbeddedCase[],
  labels: readonly string[],
): Precedent {
  const neighbours = neighboursOf(task.vector, cases).map(({ item, score }) => ({
    text: item.text,
    places: item.places,
    vector: item.vector,
    score,
    labels: item.places.flatMap((place) => labels[place] ?? []),
  }));
  const [best] = highest([...chancesOf(neighbours)], 1, ([, chance]) => chance);
  if (best === undefined) return ABSTENTION;
  const [label, chance] = best.item;

  const support = neighbours
    .flatMap(({ text, places, score }) => {
      const index = places.find((place) => labels[place] === label);
      return index === undefined ? [] : { index, text, score };
    })
    .slice(0, CASES_SHOWN);
  const headroom = headroomOf(task.text, support, cases.length);
  if (headroom < 0) return ABSTENTION;
  return {
    label,
    confidence: chance * trustAt(headroom),
    reliedOn: support.map(({ index, score }) => ({ index, score })),
  };
}

/** 0.73 at the floor, and 0.99 by 0.15 above it. */
const trustAt = (headroom: number): number => 1 / (1 + Math.exp(-1 - 25 * headroom));
