import { messageOf } from '@interlock/base/errors';
import { ConfigError, type Environment, type SandboxConfig } from '@interlock/config';
import { chooseRunner } from './choose.ts';
import type { SandboxService, ServiceOptions } from './remote/service.ts';
import type { Runner } from './runner.ts';

export interface Serving extends Omit<ServiceOptions, 'concurrency'> {
  readonly root: string;
  /** Must end the process at once: a job has left the container unfit for another. */
  readonly retire: (why: string) => void;
}

/** Serves the `url` runner of other processes. It opens its port only once a trial job has run. */
export async function serveSandbox(
  settings: SandboxConfig,
  env: Environment,
  { root, retire, ...options }: Serving,
): Promise<SandboxService> {
  if (settings.runner === 'url') {
    throw new ConfigError(
      'sandbox.url is for the callers of this service. Give it an interlock.yaml without that key.',
    );
  }
  let runner: Runner;
  try {
    runner =
      settings.runner === 'container'
        ? await (await import('./container/runner.ts')).containerRunner(settings, env, retire)
        : await chooseRunner(settings, env, root);
    await (await import('./trial.ts')).tryOut(runner, new AbortController().signal);
  } catch (error) {
    throw new ConfigError(messageOf(error));
  }
  const concurrency = 'concurrency' in settings ? settings.concurrency : 1;
  return (await import('./remote/service.ts')).listen(runner, { ...options, concurrency });
}

/** Rejects, with the fix, unless a job can run. */
export async function examineSandbox(
  settings: SandboxConfig,
  env: Environment,
  root: string,
  signal: AbortSignal,
): Promise<void> {
  await (await import('./trial.ts')).tryOut(await chooseRunner(settings, env, root), signal);
}
