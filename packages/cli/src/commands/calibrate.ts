import type { FileOptions } from '@interlock/rows';
import { join } from 'node:path';
import { suggest } from '@interlock/config';
import { isCovered } from '@interlock/core';
import * as lab from '@interlock/lab';
import { casesIn, distinctIn, doubtsAbout, unlearnt } from '@interlock/jobs/calibrate/cases';
import { chartsOf } from '@interlock/jobs/calibrate/charts';
import { runCases, type Run } from '@interlock/jobs/calibrate/run-cases';
import { shortcomingsOf, wordsFor } from '../calibrate/words.ts';
import { modelsOf } from '@interlock/project/calibration';
import { writeWhole } from '@interlock/project/files';
import { loadProject, sceneNamed } from '@interlock/project/project';
import { count } from '@interlock/base/words';
import {
  terminal,
  exitStopped,
  print,
  say,
  type CommonOptions,
  type ExitCode,
} from '../terminal.ts';
import { UsageError } from '@interlock/base/usage-error';

export interface CalibrateOptions extends FileOptions {
  readonly upTo?: string;
  readonly now?: string;
}

export async function calibrate(
  name: string,
  file: string,
  options: CalibrateOptions & CommonOptions,
): Promise<ExitCode> {
  const project = await loadProject(options.project, terminal);
  const scene = sceneNamed(project, name);
  const { definition, source } = scene;
  const { ceiling, actions } = definition;
  if (ceiling === undefined)
    throw new UsageError(
      `The scene "${name}" states no ceiling. Add error_ceiling: 0.05 to its scene.yaml.`,
    );
  if (![...actions.keys()].some((action) => isCovered(definition, { action })))
    throw new UsageError(
      `A ceiling covers medium and high actions, and "${name}" has none. Change an action's risk.`,
    );
  const chain = chainUpTo(definition.chain, options.upTo);

  const untrained = source.breakers.find((each) => !each.breaker && chain.includes(each.model));
  if (untrained !== undefined)
    throw new UsageError(
      `The breaker on "${untrained.model}" is not trained. Run \`breaker train\` first, on other cases.`,
    );

  const given = await casesIn(terminal, file, scene, options);
  if (given === undefined) return 1;
  const cases = unlearnt(terminal, given, scene);
  const [distinct, needed] = [distinctIn(cases), lab.casesNeeded(ceiling, chain.length)];
  const tooFew = `There ${distinct === 1 ? 'is' : 'are'} ${count(distinct, 'distinct case')}, and this ceiling needs at least ${needed}.`;
  if (distinct === 0 || (distinct < needed && cases.length >= needed)) {
    say(`${tooFew} Nothing was calibrated.`);
    return 1;
  }
  if (distinct < needed) say(`${tooFew} They are run for the report alone.`);

  const run = (await runCases(project, scene, chain, cases)) ?? exitStopped();
  tellOf(run);
  if (run.samples.length === 0) {
    run.forget();
    return 1;
  }

  const fingerprint = lab.fingerprintOf(definition, source, modelsOf(project.config));
  const subject = {
    chain,
    ceiling,
    fingerprint,
    hasExamples: source.examples.some(({ action }) => action !== ''),
  };
  const calibrated = lab.calibrate(run.samples, subject, Date.now());
  await print(options.json === true ? JSON.stringify(calibrated) : wordsFor(calibrated));
  for (const words of [...doubtsAbout(cases, scene), ...shortcomingsOf(calibrated)]) say(words);

  const isInForce = source.calibration?.bars.some(({ threshold }) => threshold < Infinity) === true;
  if (calibrated.cases < needed && isInForce) say('The calibration in force was kept.');
  else await save(project.root, name, calibrated);
  run.forget();
  return calibrated.models.some(({ threshold }) => threshold !== null) ? 0 : 1;
}

function chainUpTo(chain: readonly string[], last: string | undefined): readonly string[] {
  if (last === undefined) return chain;
  if (chain.includes(last)) return chain.slice(0, chain.indexOf(last) + 1);
  throw new UsageError(`The scene does not ask "${last}". ${suggest(last, chain)}`);
}

function tellOf({ samples, faults, usage: { calls, tokens, cost } }: Run): void {
  say(
    `${count(calls, 'model call')}, ${count(tokens, 'token')}${cost > 0 ? `, cost ${cost.toPrecision(3)}` : ''}.`,
  );
  const disturbed = samples.filter(({ isDisturbed }) => isDisturbed).length;
  if (disturbed > 0)
    say(
      `Counted as sure and wrong, since a model, tool or check kept failing or ran out of time: ${count(disturbed, 'case')}. ` +
        'Fix that and calibrate again, to automate more. `doctor` and `eval` help to find it.',
    );
  if (faults.length > 0)
    say(
      `Left out for an outage (${[...new Set(faults)].join(', ')}): ${count(faults.length, 'case')}.`,
    );
}

async function save(root: string, scene: string, calibrated: lab.Calibrated): Promise<void> {
  const json = `${JSON.stringify(calibrated, null, 2)}\n`;
  const files = new Map([[lab.CALIBRATION_FILE, json], ...(await chartsOf(calibrated))]);
  for (const [name, text] of files) writeWhole(join(root, 'scenes', scene, name), text);
  say(
    `Wrote ${[...files.keys()].join(', ')} in scenes/${scene}. A running server takes it up at the next \`deploy\`.`,
  );
}
