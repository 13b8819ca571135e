import type { Site } from '@interlock/project/site';
import type { Service } from '../serve/names.ts';
import { busProbes } from './bus.ts';
import { modelProbes } from './models.ts';
import { runProbes, type Test } from './probe.ts';
import { wallProbes } from './wall.ts';

export interface Scope {
  readonly services: readonly Service[];
  readonly models: readonly string[];
  readonly mayDownload: boolean;
  readonly timeoutMs: number;
}

/** Tests what these services need. For inference alone, it loads no store code and tests the wall. */
export async function examine(site: Site, scope: Scope): Promise<Test[]> {
  const { services, models, mayDownload, timeoutMs } = scope;
  const isModelZone = services.every((service) => service === 'inference');
  const probes = [
    ...(services.includes('inference') ? await modelProbes(site, models, mayDownload) : []),
    ...busProbes(site, { services, models, isModelZone }),
    ...(isModelZone
      ? wallProbes(site.config, site.host.env, timeoutMs)
      : await (await import('./trusted.ts')).trustedProbes(site, services)),
  ];
  return runProbes(probes, timeoutMs, site.host.env);
}
