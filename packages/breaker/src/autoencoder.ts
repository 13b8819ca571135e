import { sum } from '@interlock/base/values';
import { Weights } from './math/adam.ts';
import { addTo, dot, scaleOf, type Line } from './math/vectors.ts';

export interface Shape {
  readonly features: number;
  /** The k of top-k: how many of them may describe one state. */
  readonly active: number;
  readonly steps: number;
}

export const SHAPE: Shape = { features: 512, active: 16, steps: 400 };
const BATCH = 64;
const RATE = 1e-3;
/** More states than these would hardly move a gate. */
const MAX_STATES = 8_192;

/** A feature lights where its line is above its gate. */
export interface Gated extends Line {
  readonly gate: number;
}

export interface Autoencoder {
  /** For states as the model gives them. */
  readonly features: readonly Gated[];
  /** The share of the states' variance that it rebuilds. */
  readonly explained: number;
}

interface Unit {
  readonly encoder: Weights;
  readonly decoder: Weights;
}

interface Active {
  readonly unit: Unit;
  readonly activation: number;
}

/** Trains a top-k sparse autoencoder. The same states give the same one. */
export function trainAutoencoder(
  states: readonly Float32Array[],
  shape: Shape,
  onProgress: (share: number) => void,
): Autoencoder {
  let seed = 1;
  const random = (): number =>
    (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
  const scale = scaleOf(states);
  const draw = (): Float32Array =>
    scale.apply(states[Math.floor(random() * states.length)] ?? new Float32Array());

  // Each starts near a real state, so few stay dead.
  const units = Array.from({ length: shape.features }, (): Unit => {
    const start = normalised(draw().map((x) => x + random() - 0.5));
    return { encoder: new Weights(start.map((x) => 0.3 * x)), decoder: new Weights(start) };
  });
  for (let step = 1; step <= shape.steps; step++) {
    for (let row = 0; row < BATCH; row++) learn(units, draw(), shape.active);
    for (const { encoder, decoder } of units) {
      encoder.step(RATE);
      decoder.step(RATE);
      normalised(decoder.values);
    }
    onProgress(step / shape.steps);
  }

  const sample = Array.from({ length: Math.min(states.length, MAX_STATES) }, draw);
  const codes = sample.map((state) => encode(units, state, shape.active));
  const errors = sample.map((state, at) => errorOf(codes[at] ?? [], state));
  const energyOf = (rows: Float32Array[]): number => sum(rows.map((row) => dot(row, row)));
  const chosen = codes.flat();
  return {
    features: units.map((unit) => ({
      ...scale.undo({ direction: unit.encoder.values, bias: 0 }),
      gate: gateOf(unit, sample, chosen.filter((each) => each.unit === unit).length),
    })),
    explained: 1 - energyOf(errors) / (energyOf(sample) || 1),
  };
}

function encode(units: readonly Unit[], state: Float32Array, most: number): Active[] {
  const top: Active[] = [];
  for (const unit of units) {
    const activation = dot(unit.encoder.values, state);
    if (activation <= (top[most - 1]?.activation ?? 0)) continue;
    top.splice(top.findLastIndex((each) => each.activation >= activation) + 1, 0, {
      unit,
      activation,
    });
    top.length = Math.min(top.length, most);
  }
  return top;
}

function errorOf(code: readonly Active[], state: Float32Array): Float32Array {
  const error = state.map((x) => -x);
  for (const { unit, activation } of code) addTo(error, activation, unit.decoder.values);
  return error;
}

function learn(units: readonly Unit[], state: Float32Array, most: number): void {
  const code = encode(units, state, most);
  const error = errorOf(code, state);
  for (const { unit, activation } of code) {
    addTo(unit.encoder.gradient, dot(error, unit.decoder.values), state);
    addTo(unit.decoder.gradient, activation, error);
  }
}

/**
 * Finding the top k takes every feature, and the model zone is sent only a few. So each gets a gate,
 * above which it lights as often as it was among the top k.
 */
function gateOf({ encoder }: Unit, sample: readonly Float32Array[], timesChosen: number): number {
  const activations = sample.map((state) => dot(encoder.values, state)).sort((a, b) => b - a);
  return Math.max(0, activations[timesChosen] ?? 0);
}

/** In place. */
function normalised(vector: Float32Array): Float32Array {
  addTo(vector, 1 / (Math.sqrt(dot(vector, vector)) || 1) - 1, vector);
  return vector;
}
