const MAX_RETRY_AFTER_MS = 3_600_000;

/** Doubles with each failure, from `firstMs`. `jitter`, from 0 to 1, takes off up to half, so that callers spread out. */
export function backoff(
  firstMs: number,
  longestMs = Infinity,
): (failures: number, jitter?: number) => number {
  return (failures, jitter = 0) =>
    Math.min(longestMs, firstMs * 2 ** (failures - 1)) * (1 - jitter / 2);
}

/** How long a reply's headers, by names in lower case, ask the caller to wait. An hour at most. */
export function retryAfterMs(
  headers: Readonly<Record<string, unknown>>,
  nowMs: number,
): number | undefined {
  // OpenAI's own header is the more exact.
  const [exact = '', after = ''] = [headers['retry-after-ms'], headers['retry-after']].map(String);
  const waitMs = [
    Number(exact || NaN),
    Number(after || NaN) * 1_000,
    Date.parse(after) - nowMs,
  ].find((ms) => !Number.isNaN(ms));
  return waitMs && Math.ceil(Math.min(Math.max(waitMs, 0), MAX_RETRY_AFTER_MS));
}
