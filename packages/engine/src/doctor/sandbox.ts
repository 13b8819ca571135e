import { join } from 'node:path';
import { examineSandbox } from '@interlock/sandbox';
import { kindOf, readText, sceneNamesIn } from '@interlock/project/files';
import type { Site } from '@interlock/project/site';
import { ok, warning, type Finding, type Probe } from './probe.ts';

/** A scene's use of one of the library's parts that compile. */
const COMPILES = /^[^#\n]*\b(assemble-review|fixes-compile|review-stands)\b/m;

/** A cluster's pod has no scene files, so a sandbox that interlock.yaml names is tested too. */
export function sandboxProbes({ root, host, config: { sandbox, yaml } }: Site): Probe[] {
  const isNamed = Object.hasOwn(yaml.value as object, 'sandbox') && sandbox.runner !== 'none';
  const isUsed = sceneNamesIn(root)
    .map((name) => join(root, 'scenes', name, 'scene.yaml'))
    .some((path) => kindOf(path) === 'file' && COMPILES.test(readText(path)));
  if (!isNamed && !isUsed) return [];

  async function run(signal: AbortSignal): Promise<Finding> {
    if (sandbox.runner === 'none')
      return warning('sandbox.runner is none, so no review compiles anything. Choose another.');
    await examineSandbox(sandbox, host.env, root, signal);
    return ok(`A trial job ran, on the ${sandbox.runner} runner.`);
  }
  return [{ name: 'sandbox', settings: sandbox, run }];
}
