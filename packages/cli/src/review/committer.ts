import { watchOutcomes } from '@interlock/gateway';
import type { Pipeline } from '../engine/engine.ts';
import { openGuest } from '../engine/guest.ts';
import type { Lifetime } from '../engine/lifetime.ts';
import { isServed } from '../engine/locks.ts';
import { loadSite } from '../project/site.ts';
import { UsageError } from '../usage-error.ts';

/** Joins the running services, whose scenes it leaves as they are, or with none runs them here. */
export async function reachCommitter(life: Lifetime, dir: string): Promise<Pipeline> {
  const site = loadSite(dir);
  const isCluster = site.config.bus !== undefined;
  if (!isCluster && !isServed(site.root)) {
    const { joinPipeline } = await import('../engine/pipeline.ts');
    const { loadProject } = await import('../project/project.ts');
    return joinPipeline(life, await loadProject(dir), { isOwn: () => false });
  }

  const ports = await openGuest(life, site);
  const outcomes = await watchOutcomes(ports);
  life.onClose('intake', () => outcomes.close());
  life.every(1_000, () => {
    if (!isCluster && !isServed(site.root))
      throw new UsageError('`interlock serve` has stopped. Start it again to finish the ruling.');
  });
  return { ...ports, outcomes, places: 1, resumed: [] };
}
