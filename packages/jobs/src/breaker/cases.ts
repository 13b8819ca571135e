import type { FileOptions } from '@interlock/rows';
import type { Host } from '@interlock/base/host';
import { shuffled } from '@interlock/breaker';
import { suggest } from '@interlock/config';
import { canonicalJson, own } from '@interlock/scene';
import { casesIn } from '../calibrate/cases.ts';
import { caseHashOf } from '@interlock/project/breakers';
import type { LoadedScene } from '@interlock/project/scene-folder';
import { count } from '@interlock/base/words';
import { UsageError } from '@interlock/base/usage-error';
import type { GroupedCase } from './record.ts';

export interface CaseOptions extends FileOptions {
  readonly groupBy?: string;
  readonly test?: string;
  readonly now?: string;
}

/** The cases to train on and, if there is a file of them, to test on. Undefined if a row is unusable. */
export async function casesFor(
  host: Host,
  scene: LoadedScene,
  file: string,
  options: CaseOptions,
): Promise<GroupedCase[][] | undefined> {
  const cases = await grouped(host, scene, file, options);
  if (cases === undefined || options.test === undefined) return cases && [cases];
  const tests = await grouped(host, scene, options.test, options);
  if (tests === undefined) return undefined;

  const groups = new Set(cases.map(({ group }) => group));
  const fresh = tests.filter(({ group }) => !groups.has(group));
  if (fresh.length < tests.length)
    host.say(
      `Left out for having a like in training: ${count(tests.length - fresh.length, 'test case')}.`,
    );
  return [cases, fresh];
}

/** Shuffled, so that a run that its time limit cuts short is still a fair sample. */
async function grouped(
  host: Host,
  scene: LoadedScene,
  file: string,
  options: CaseOptions,
): Promise<GroupedCase[] | undefined> {
  const { groupBy } = options;
  const cases = (await casesIn(host, file, scene, options))?.map((each) => {
    if (groupBy === undefined) return { ...each, group: caseHashOf(each) };
    const value = own(each.input, groupBy);
    if (value !== undefined) return { ...each, group: canonicalJson(value) };
    const fix = suggest(groupBy, Object.keys(each.input));
    throw new UsageError(`${file}:${each.line}: The case has no "${groupBy}" to group by. ${fix}`);
  });
  return cases && shuffled(cases);
}
