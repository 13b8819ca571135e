import { accessSync, constants, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseBaseline, type Baseline } from '@interlock/lab';
import { kindOf, readText } from '@interlock/project/files';
import { UsageError } from '@interlock/base/usage-error';

const MAX_BASELINE_MIB = 256;

export function readBaseline(file: string): Baseline {
  const fix = `Write one with \`interlock eval --json > FILE\`.`;
  if (kindOf(file) !== 'file') throw new UsageError(`There is no baseline ${file}. ${fix}`);
  const baseline = parseBaseline(readText(file, MAX_BASELINE_MIB));
  if (typeof baseline === 'string')
    throw new UsageError(`${file} is not an eval's result. ${baseline} ${fix}`);
  return baseline;
}

/** Before the run, so that a wrong path wastes no model calls. */
export function makeRoomFor(junit: string, inputs: readonly string[]): void {
  const kind = kindOf(junit);
  if (kind === 'folder' || junit === '' || junit === '-')
    throw new UsageError('--junit needs the name of a file, such as evals.xml.');
  if (
    kind === 'file' &&
    inputs.some((each) => existsSync(each) && realpathSync(each) === realpathSync(junit))
  )
    throw new UsageError(
      `--junit would overwrite ${junit}, which the eval reads. Name another file.`,
    );
  try {
    mkdirSync(dirname(junit), { recursive: true });
    accessSync(kind === 'file' ? junit : dirname(junit), constants.W_OK);
  } catch {
    throw new UsageError(`Cannot write ${junit}. Name a file in a folder that is writable.`);
  }
}
