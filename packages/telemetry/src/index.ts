export { errorFields, errorTypeOf } from './errors.ts';
export * from './logs.ts';
export { count, isMetering, measure, METRICS_TYPE, observe, scrape } from './metrics.ts';
export { ATTR, METRICS, type Metric } from './names.ts';
export {
  activeIds,
  activeTraceparent,
  annotate,
  capturesContent,
  inSpan,
  isTracing,
  markFailed,
  type Opening,
} from './spans.ts';
export { startTelemetry } from './start.ts';
export { idsOf, type Ids } from './traceparent.ts';
