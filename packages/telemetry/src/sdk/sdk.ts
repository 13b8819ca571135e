import { randomUUID } from 'node:crypto';
import { globalErrorHandler, setGlobalErrorHandler } from '@opentelemetry/core';
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { ATTR } from '../names.ts';
import type { Settings, TelemetryOptions } from '../settings.ts';

const REPEAT_WARNING_MS = 60_000;

/** The result flushes and stops it, and never rejects. */
export async function startSdk(
  { traces, metrics, capturesContent }: Settings,
  { service, version, isScraped, warn }: TelemetryOptions,
): Promise<() => Promise<unknown>> {
  const resource = resourceFromAttributes({
    [ATTR.serviceName]: service,
    [ATTR.serviceVersion]: version,
    // Without it, replicas would write over each other's series.
    [ATTR.serviceInstance]: randomUUID(),
  }).merge(detectResources({ detectors: [envDetector] }));

  let warnedAtMs = -Infinity;
  setGlobalErrorHandler((error) => {
    if (performance.now() - warnedAtMs < REPEAT_WARNING_MS) return;
    warnedAtMs = performance.now();
    const why = typeof error === 'string' ? error : (error.message ?? error.name ?? '');
    warn(`Telemetry was dropped (${why.slice(0, 200)}). Check the collector and its endpoint.`);
  });

  const stops: (() => Promise<void>)[] = [];
  if (traces !== undefined) {
    const { startTracing } = await import('./tracing.ts');
    stops.push(await startTracing(resource, traces, capturesContent));
  }
  if (isScraped || metrics !== undefined)
    stops.push(await (await import('./metering.ts')).startMetering(resource, metrics));
  return () => Promise.all(stops.map((stop) => stop().catch(globalErrorHandler)));
}
