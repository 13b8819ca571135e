import { capabilitiesOf } from '@interlock/config';
import type { Host } from '@interlock/base/host';
import { recordedOf, tokensIn, type Recorded } from '@interlock/breaker';
import { gistOf, type TaskState } from '@interlock/core';
import { isDisturbed } from '@interlock/lab';
import type { SceneSource } from '@interlock/wire';
import type { LabelledCase } from '../calibrate/cases.ts';
import { withLifetime } from '@interlock/base/lifetime';
import { createIds, workbenchFor } from '../resume.ts';
import { openEvalRun, forEvalRun, type EvalRun } from '@interlock/engine/eval-run';
import type { Site } from '@interlock/project/site';
import { mapInOrder } from '@interlock/base/in-order';

export type GroupedCase = LabelledCase & { readonly group: string };

export interface Batch {
  /** For the line of progress. */
  readonly noun: string;
  readonly cases: readonly GroupedCase[];
  /** No case is begun after this long. */
  readonly limitMs: number;
}

export interface Recording {
  readonly recorded: Recorded[];
  /** The reason of each case that was stopped with no breaker. */
  readonly stopped: string[];
  /** How many of the last cases a limit left out. */
  unbegun: number;
}

export interface Recordings {
  /** One for each batch. */
  readonly recordings: Recording[];
  readonly forget: () => void;
}

/** Of hidden states in one batch. */
const MAX_BYTES = 2 ** 30;
const MAX_TRIES = 2;

/** Runs the cases through the real pipeline with one model, and keeps each token. Undefined if it was stopped. */
export function record(
  site: Site,
  given: SceneSource,
  model: string,
  batches: readonly Batch[],
): Promise<Recordings | undefined> {
  const source = recordingOf(given, model, capabilitiesOf(site.config.models[model]).isLocal);
  const bench = workbenchFor('breaker train', site, source, [model]);
  return withLifetime(async (life) => {
    const evalRun = await openEvalRun(life, site, source, { file: bench.claim(life) });
    async function all(): Promise<Recordings> {
      const recordings: Recording[] = [];
      for (const batch of batches) recordings.push(await recordBatch(site.host, evalRun, batch));
      return { recordings, forget: bench.forget };
    }
    return Promise.race([all(), site.host.untilStopped(life)]);
  });
}

function recordingOf(source: SceneSource, model: string, states: boolean): SceneSource {
  const alone = { model, panel: undefined, vote: undefined, cache: undefined, breaker: undefined };
  const breaker = { level: Infinity, signal: { $case: 'recording', value: { states } } } as const;
  return {
    ...forEvalRun(source, alone),
    breakers: [{ model, breaker, names: {} }],
    calibration: undefined,
    report: undefined,
  };
}

async function recordBatch(
  host: Host,
  evalRun: EvalRun,
  { noun, cases, limitMs }: Batch,
): Promise<Recording> {
  const recording: Recording = { recorded: [], stopped: [], unbegun: cases.length };
  const idOf = createIds();
  let [bytes, endMs] = [0, Infinity];

  function* withinLimits(): Generator<GroupedCase> {
    for (const each of cases) {
      if (bytes > MAX_BYTES || performance.now() > endMs) return;
      yield each;
    }
  }
  async function run(each: GroupedCase): Promise<Recorded | string> {
    const { scene } = evalRun;
    const { group, line, label } = each;
    const wanted = gistOf(scene, { action: label.action, argsJson: JSON.stringify(label.args) });
    const task = await undisturbed(evalRun, idOf(each), each);
    return recordedOf(task, { group, line }, (move) => gistOf(scene, move) === wanted);
  }

  await mapInOrder(withinLimits(), evalRun.slots, run, (result) => {
    // The clock starts at the first answer, so that a download does not count.
    endMs = Math.min(endMs, performance.now() + limitMs);
    if (typeof result === 'string') recording.stopped.push(result);
    else {
      recording.recorded.push(result);
      for (const { state } of tokensIn(result)) bytes += state.byteLength;
    }
    recording.unbegun -= 1;
    host.progress(() => `${noun} ${cases.length - recording.unbegun} of ${cases.length}`);
    return Promise.resolve();
  });
  return recording;
}

/** Tries again after an outage. An outage in an earlier run uses up no try. */
async function undisturbed(evalRun: EvalRun, id: string, given: GroupedCase): Promise<TaskState> {
  for (let [nth, tries] = [1, 0]; ; nth += 1) {
    if ((await evalRun.read(`${id}-${nth}`)) === undefined) tries += 1;
    const task = await evalRun.decide(`${id}-${nth}`, given);
    if (tries === MAX_TRIES || !isDisturbed(task, evalRun.scene, 1)) return task;
  }
}
