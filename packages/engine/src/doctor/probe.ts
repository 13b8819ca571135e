import { once } from 'node:events';
import { CONFIG_FILE, type Environment } from '@interlock/config';
import { failed, type Finding } from '@interlock/base/finding';
import { oneLine } from '@interlock/base/words';

export { failed, ok, warning, type Finding } from '@interlock/base/finding';

export interface Probe {
  /** Its place in interlock.yaml, where it has one. */
  readonly name: string;
  /** The part of the file that it uses, with every `${NAME}` as written. */
  readonly settings?: unknown;
  /** If it rejects, the test fails with the error's message. */
  run(signal: AbortSignal): Finding | Promise<Finding>;
}

export type Test = { readonly name: string } & Finding;

export const listed = (words: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(words);

/** Runs them all at once. Each ends within the time, and none stops another. */
export function runProbes(
  probes: readonly Probe[],
  timeoutMs: number,
  env: Environment,
): Promise<Test[]> {
  return Promise.all(
    probes.map(async (probe) => {
      const finding = unsetIn(probe.settings, env) ?? (await inTime(probe, timeoutMs));
      return { name: probe.name, ...finding, detail: oneLine(finding.detail) };
    }),
  );
}

/** Names them all, where a service would stop at the first. */
function unsetIn(settings: unknown, env: Environment): Finding | undefined {
  const read = [...JSON.stringify(settings ?? null).matchAll(/\$\{(\w+)\}/g)];
  const unset = [...new Set(read.map(([, name = '']) => name))].filter(
    (name) => !Object.hasOwn(env, name) || !env[name]?.trim(),
  );
  if (unset.length === 0) return undefined;
  const [are, them] = unset.length === 1 ? ['is', 'it'] : ['are', 'them'];
  return failed(
    `${CONFIG_FILE} reads ${listed(unset)}, which ${are} not set. Set ${them} in the environment, ` +
      'or name only the services that run here: doctor SERVICE.',
  );
}

async function inTime(probe: Probe, timeoutMs: number): Promise<Finding> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), timeoutMs);
  const silence = failed(
    `No answer within ${timeoutMs / 1_000} s. Check its address and any firewall, or allow longer with --timeout.`,
  );
  try {
    return await Promise.race([
      once(late.signal, 'abort').then(() => silence),
      probe.run(late.signal),
    ]);
  } catch (error) {
    return failed(error instanceof Error ? error.message : String(error));
  } finally {
    clearTimeout(timer);
  }
}
