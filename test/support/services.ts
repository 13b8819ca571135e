import { startCommitter } from '@interlock/committer';
import { startContext } from '@interlock/context';
import { startInference } from '@interlock/inference';
import { startRouter } from '@interlock/router';
import { startValidator } from '@interlock/validator';
import { startVoter } from '@interlock/voter';

/** All six services on ports that a test brings, with no timer of their own. */
export async function startServices(ports, pools) {
  await startCommitter(ports);
  await startVoter(ports);
  await startValidator(ports);
  for (const [name, { pool, slots }] of pools) {
    await startValidator(ports, name);
    await startInference({ bus: ports.bus, clock: ports.clock, pool }, name, slots);
  }
  await startContext(ports);
  await startRouter(ports, [...pools.keys()]);
}
