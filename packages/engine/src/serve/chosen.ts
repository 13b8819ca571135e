import { CONFIG_FILE, suggest } from '@interlock/config';
import type { Site } from '@interlock/project/site';
import { UsageError } from '@interlock/base/usage-error';
import { SANDBOX, SERVICES, type Service } from './names.ts';

/** The named ones, or all if none is named. */
export function chosen<Name extends string>(
  kind: string,
  names: readonly string[],
  known: readonly Name[],
): Name[] {
  const unknown = names.find((name) => !known.some((each) => each === name));
  if (unknown !== undefined)
    throw new UsageError(`There is no ${kind} "${unknown}". ${suggest(unknown, known)}`);
  return known.filter((each) => names.length === 0 || names.includes(each));
}

/** The model zone's file is for inference alone. */
export function chosenServices({ config }: Site, names: readonly string[]): Service[] {
  if (names.includes(SANDBOX))
    throw new UsageError('The sandbox is tested from its callers. Name validator instead.');
  const services = chosen('service', names, SERVICES);
  if (config.model_zone === undefined) return services;
  const trusted = names.find((name) => name !== 'inference');
  if (trusted === undefined) return ['inference'];
  throw new UsageError(
    `This ${CONFIG_FILE} has model_zone, so it is only for inference. Give ${trusted} a file without that key.`,
  );
}
