import type { Notify } from '@interlock/base/host';

const INTERVAL_MS = 500;
/** Smaller jobs end before anyone wonders. */
const QUIET_BELOW_BYTES = 1_000_000;

export function progress(
  doing: string,
  totalBytes: number | undefined,
  notify: Notify,
): (doneBytes: number) => void {
  let lastMs = -Infinity;
  return (doneBytes) => {
    if ((totalBytes ?? doneBytes) < QUIET_BELOW_BYTES) return;
    if (doneBytes !== totalBytes && performance.now() - lastMs < INTERVAL_MS) return;
    lastMs = performance.now();
    const amount =
      totalBytes === undefined
        ? megabytes(doneBytes)
        : `${Math.floor((100 * doneBytes) / totalBytes)}% of ${megabytes(totalBytes)}`;
    notify({ kind: 'progress', text: `${doing}: ${amount}` });
  };
}

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
