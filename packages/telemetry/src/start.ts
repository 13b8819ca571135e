import { settingsOf, type TelemetryOptions } from './settings.ts';

/** A drain may have taken 25 of a pod's 30 seconds. */
const FLUSH_MS = 2_000;

/** Loads only as much of the SDK as the environment asks for. The result flushes and stops it. */
export async function startTelemetry(options: TelemetryOptions): Promise<() => Promise<void>> {
  const settings = settingsOf(options.env);
  for (const mistake of settings.mistakes) options.warn(mistake);
  if (!options.isScraped && (settings.traces ?? settings.metrics) === undefined)
    return () => Promise.resolve();

  const stop = await (await import('./sdk/sdk.ts')).startSdk(settings, options);
  return async () => {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<true>((resolve) => (timer = setTimeout(resolve, FLUSH_MS, true)));
    const isAbandoned = await Promise.race([stop().then(() => false), late]);
    clearTimeout(timer);
    if (isAbandoned) options.warn('The collector is slow or down. The last telemetry is dropped.');
  };
}
