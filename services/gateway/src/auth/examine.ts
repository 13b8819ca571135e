import type { Environment } from '@interlock/base/host';
import type { OidcConfig } from '@interlock/config';
import { LIMITS } from '@interlock/tasks/calls/limits';

/** Rejects, with the fix, unless the provider describes itself. Only a sign-in tests the secret. */
export async function examineProvider(oidc: OidcConfig, env: Environment): Promise<void> {
  await (await import('./provider.ts')).discover(oidc, LIMITS, env);
}
