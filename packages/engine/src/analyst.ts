import { openWarehouse, type Analyst } from '@interlock/analyst';
import type { Store } from '@interlock/store';
import { tableStoreOf } from '@interlock/project/data';
import { NO_HOSTS, pluginsIn } from '@interlock/project/plugins';
import type { Site } from '@interlock/project/site';
import type { Lifetime } from '@interlock/base/lifetime';

/** For running a finished plan again, outside the pipeline. */
export async function openAnalyst(life: Lifetime, site: Site, store: Store): Promise<Analyst> {
  const warehouse = openWarehouse(tableStoreOf(site, store));
  life.onClose('stores', () => warehouse.close());
  const code = await pluginsIn(site, site.config.plugins, { ...NO_HOSTS, warehouse });
  life.onClose('stores', () => code.close());
  return code.analyst;
}
