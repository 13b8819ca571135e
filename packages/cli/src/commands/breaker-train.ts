import { capabilitiesOf } from '@interlock/config';
import { train, trainEntropy } from '@interlock/breaker';
import { saveBreaker, type Job } from '@interlock/jobs/breaker/save';
import { ENTROPY_DEFAULTS } from '@interlock/scene';
import { casesFor, type CaseOptions } from '@interlock/jobs/breaker/cases';
import { record, type Recording } from '@interlock/jobs/breaker/record';
import { modelToTrain, placeOf, type ModelOption } from '@interlock/jobs/breaker/subject';
import { adviceOn, entropyKey, reportWords } from '../breaker/words.ts';
import { caseHashOf } from '@interlock/project/breakers';
import { loadProject, sceneNamed } from '@interlock/project/project';
import { count } from '@interlock/base/words';
import { terminal, exitStopped, print, progress, say } from '../terminal.ts';
import type { CommonOptions, ExitCode } from '../terminal.ts';
import { UsageError } from '@interlock/base/usage-error';

interface TrainOptions extends ModelOption, CaseOptions {
  readonly falseTrips: number;
  readonly minutes: number;
}

export async function trainBreaker(
  name: string,
  file: string,
  options: TrainOptions & CommonOptions,
): Promise<ExitCode> {
  const project = await loadProject(options.project, terminal);
  const scene = sceneNamed(project, name);
  const model = modelToTrain(project, scene, options);
  const [cases, tests] = (await casesFor(terminal, scene, file, options)) ?? [];
  if (cases === undefined) return 1;

  const { recordings, forget } =
    (await record(project, scene.source, model, [
      { noun: 'Case', cases, limitMs: options.minutes * 60_000 },
      { noun: 'Test case', cases: tests ?? [], limitMs: Infinity },
    ])) ?? exitStopped();
  const [recorded = [], tested] = recordings.map((each) => each.recorded);
  if (new Set([...recorded, ...(tested ?? [])].map(({ modelHash }) => modelHash)).size > 1) {
    forget();
    throw new UsageError(`The weights of "${model}" changed since the run began. Run it again.`);
  }
  recordings.forEach(tellOf);
  const training = {
    cases: recorded,
    tests: tests && tested,
    falseTripRate: options.falseTrips,
    entropyTokens: scene.definition.breaker.get(model)?.tokens ?? ENTROPY_DEFAULTS.tokens,
    onProgress: (words: string) => progress(() => words),
  };
  const begun = cases.slice(0, cases.length - (recordings[0]?.unbegun ?? 0)).map(caseHashOf);

  const isLocal = capabilitiesOf(project.config.models[model]).isLocal;
  const job = { project, scene, model, training, cases: begun };
  const shortage = await (isLocal ? fitFeatures : fitEntropy)(job, options.json === true);
  // With too few cases the answers are kept, so that a longer file pays only for its new rows.
  if (shortage === undefined) forget();
  else say(`Nothing was trained. ${shortage}`);
  if (shortage === undefined && tests === undefined)
    say(
      'These cases also set the levels and the combination. For unflattered figures, use --test.',
    );
  return shortage === undefined ? 0 : 1;
}

function tellOf({ stopped, unbegun }: Recording): void {
  const reasons = [...new Set(stopped)].join(', ');
  if (stopped.length > 0)
    say(
      `Left out, since no answer of theirs stood (${reasons}): ${count(stopped.length, 'case')}.`,
    );
  if (unbegun > 0)
    say(`Not run, for the limit of time (--minutes) or of memory: ${count(unbegun, 'case')}.`);
}

async function fitFeatures(job: Job, json: boolean): Promise<string | undefined> {
  const { scene, model, training } = job;
  const trained = train(training);
  if (typeof trained === 'string') return trained;

  const about = saveBreaker(job, trained);
  const { report, levels, features } = about;
  const file = placeOf(scene, model);
  const figures = { file, model: about.model, features: features.length, levels, ...report };
  await print(json ? JSON.stringify(figures) : reportWords(report));
  for (const words of adviceOn(report)) say(words);
  say(`Wrote ${file}, with ${count(features.length, 'feature')}. \`breaker show\` lists them.`);
  const key = model === scene.definition.pool ? 'true' : `{ ${model}: true }`;
  if (!scene.definition.breaker.has(model))
    say(`To switch it on, add to scene.yaml: breaker: ${key}`);
  return undefined;
}

async function fitEntropy({ model, training }: Job, json: boolean): Promise<string | undefined> {
  const trained = trainEntropy(training);
  if (typeof trained === 'string') return trained;
  const { level, report } = trained;
  await print(
    json ? JSON.stringify({ levels: { entropy: level }, ...report }) : reportWords(report),
  );
  say(`"${model}" shows no hidden states, so only its entropy can be watched. Add to scene.yaml:`);
  say(entropyKey(model, level, training.entropyTokens));
  return undefined;
}
