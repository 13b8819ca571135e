import type { Host } from '@interlock/base/host';
import { startTelemetry } from '@interlock/telemetry';
import { packageVersion } from '@interlock/base/install';
import type { Lifetime } from '@interlock/base/lifetime';

/** Call it before the store and the bus are opened, which look whether it is on. */
export async function openTelemetry(
  life: Lifetime,
  host: Host,
  service: string,
  { isScraped = false } = {},
): Promise<void> {
  const flush = await startTelemetry({
    env: host.env,
    service,
    version: packageVersion(),
    isScraped,
    warn: host.warn,
  });
  // By then the bus has drained, and the last span has ended.
  life.onClose('stores', flush);
}
