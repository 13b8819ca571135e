// What `import ... from 'interlock'` gives.
import type { Interlock, InterlockOptions } from '@interlock/sdk';

export * from '@interlock/sdk/public';

/** Starts Interlock in this process. The engine's code is loaded only now. */
export async function createInterlock(options: InterlockOptions): Promise<Interlock> {
  const { openInterlock } = await import('./library/open.ts');
  return (await openInterlock(options)).app;
}
