/** Under the 1 MiB that a topic takes by default, so that only a lone message can be too large for one. */
export const REQUEST_BYTES = 900_000;

interface Sized {
  readonly bytes: number;
  /** It was in a batch that was refused, and is tried by itself to find whose fault that was. */
  readonly isSuspect: boolean;
}

/** Takes the oldest messages that fit one request. */
export function takeBatch<Item extends Sized>(queue: Set<Item>): Item[] {
  const batch: Item[] = [];
  let bytes = 0;
  for (const item of queue) {
    bytes += item.isSuspect ? Infinity : item.bytes;
    if (batch.length > 0 && bytes > REQUEST_BYTES) break;
    batch.push(item);
    queue.delete(item);
  }
  return batch;
}
