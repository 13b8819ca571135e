import { messageOf } from '@interlock/base/errors';
import { BusError, type Envelope } from '../port.ts';
import { headOf, recordsOf, type Bounds, type KafkaRecord } from './batch.ts';
import type { Fetched } from './protocol.ts';

export interface Delivery {
  readonly offset: number;
  readonly envelope: Envelope;
  /** About what it takes in memory. */
  readonly bytes: number;
}

/** A stretch of a partition. Its offsets that have no delivery hold nothing to handle. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly deliveries: readonly Delivery[];
}

/** A batch starts with its first offset and its length. */
const PREFIX_BYTES = 12;
const OVERHEAD_BYTES = 256;
/** No further batch is unpacked past this. The rest is fetched again. */
const STRETCH_BYTES = 2 << 20;
const UNBOUNDED: Bounds = { records: Infinity, headers: Infinity };
/** Well above what Interlock's own producer writes. */
const UNTRUSTED: Bounds = { records: 20_000, headers: 64 };

/**
 * Drops what lies before `from`, control records, aborted transactions and a batch that is cut short.
 * With `onSkipped` the writer is not trusted, and a batch that cannot be read is passed over.
 */
export async function readStretch(
  topic: string,
  fetched: Fetched,
  from: number,
  onSkipped?: (text: string) => void,
): Promise<Stretch> {
  const { partition, batches } = fetched;
  const aborted = fetched.aborted.toSorted((a, b) => b.firstOffset - a.firstOffset);
  const aborting = new Set<string | undefined>();
  const deliveries: Delivery[] = [];
  let [to, bytes] = [from, 0];
  for (let at = 0; at + PREFIX_BYTES <= batches.length && bytes < STRETCH_BYTES;) {
    const end = at + PREFIX_BYTES + batches.readUInt32BE(at + 8);
    if (end > batches.length) break;
    const batch = batches.subarray(at, end);
    let records: KafkaRecord[] = [];
    try {
      records = await recordsOf(batch, onSkipped ? UNTRUSTED : UNBOUNDED);
    } catch (error) {
      // What came before it is delivered first.
      if (to > from) break;
      const words = `Cannot read the batch at ${partition}@${batch.readBigInt64BE(0)} of "${topic}": ${messageOf(error)}.`;
      if (onSkipped === undefined)
        throw new BusError('BUS_REFUSED', `${words} Move the group's offset past it.`);
      onSkipped(`${words} It is skipped.`);
    }
    const head = headOf(batch);
    at = end;
    to = Math.max(to, head.to);
    while ((aborted.at(-1)?.firstOffset ?? to) < to) aborting.add(aborted.pop()?.producerId);
    if (head.isControl) aborting.delete(head.producerId);
    else if (!(head.inTransaction && aborting.has(head.producerId)))
      for (const record of records) {
        if (record.offset < from) continue;
        const delivery = deliveryOf(partition, record);
        deliveries.push(delivery);
        bytes += delivery.bytes;
      }
  }
  return { from, to, deliveries };
}

function deliveryOf(partition: number, record: KafkaRecord): Delivery {
  const key = record.key?.toString() ?? '';
  // A copy, or one slow message would hold its whole fetch in memory.
  const value = new Uint8Array(record.value ?? []);
  const { offset } = record;
  const [headers, position] = [[...record.headers], `${partition}@${offset}`];
  return {
    offset,
    envelope: { key, value, headers: Object.fromEntries(headers), position },
    bytes: OVERHEAD_BYTES + key.length + value.length + headers.flat().join('').length,
  };
}
