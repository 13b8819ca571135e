import { resolveSettings, type Environment, type SandboxConfig } from '@interlock/config';
import type { Runner } from './runner.ts';

/** It rejects, with the fix, where there is no sandbox. */
export async function chooseRunner(
  given: SandboxConfig,
  env: Environment,
  root: string,
): Promise<Runner> {
  const settings = resolveSettings('sandbox', given, env);
  switch (settings.runner) {
    case 'bubblewrap':
      return (await import('./bubblewrap/runner.ts')).bubblewrapRunner(settings, env, root);
    case 'command':
      return (await import('./command.ts')).commandRunner(settings.command, env);
    case 'url':
      return (await import('./remote/client.ts')).remoteRunner(settings.url);
    case 'container':
      throw new Error(
        'sandbox.runner: container is only for `interlock serve sandbox`. Here, set sandbox.url to that service.',
      );
    case 'none':
      throw new Error(
        'There is no sandbox, since sandbox.runner is none. Choose another, or in the chart set sandbox.enabled.',
      );
  }
}
