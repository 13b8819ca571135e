import type { Host } from '@interlock/base/host';
import { watchOutcomes } from '@interlock/tasks/outcomes';
import type { Pipeline } from './engine.ts';
import { openGuest } from './guest.ts';
import type { Lifetime } from '@interlock/base/lifetime';
import { isServed } from './locks.ts';
import { loadSite } from '@interlock/project/site';
import { UsageError } from '@interlock/base/usage-error';

/** Joins the running services, whose scenes it leaves as they are, or with none runs them here. */
export async function reachCommitter(life: Lifetime, dir: string, host: Host): Promise<Pipeline> {
  const site = loadSite(dir, host);
  const isCluster = site.config.bus !== undefined;
  if (!isCluster && !isServed(site.root)) {
    const { joinPipeline } = await import('./pipeline.ts');
    const { loadProject } = await import('@interlock/project/project');
    return joinPipeline(life, await loadProject(dir, host), { isOwn: () => false });
  }

  const ports = await openGuest(life, site);
  const outcomes = await watchOutcomes(ports);
  life.onClose('intake', () => outcomes.close());
  life.every(1_000, () => {
    if (!isCluster && !isServed(site.root))
      throw new UsageError('`interlock serve` has stopped. Start it again to finish the ruling.');
  });
  return { ...ports, outcomes, slots: 1, resumed: [] };
}
