import type { Bus, Clock } from '@interlock/bus';
import type { Store } from '@interlock/store';
import type { Catalog } from './catalog.ts';

/** What every service outside the model zone is given. */
export interface Ports {
  readonly bus: Bus;
  readonly store: Store;
  readonly clock: Clock;
  readonly catalog: Catalog;
}
