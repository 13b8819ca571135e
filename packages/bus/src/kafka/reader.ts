import type { Address } from './access.ts';
import { Bell } from './bell.ts';
import type { Cluster } from './cluster.ts';
import { check, isRefusal, Refusal, trackOutage } from './faults.ts';
import { REPLY_MS } from './links.ts';
import { edgeOffsets } from './offsets.ts';
import type { Fetched } from './protocol.ts';
import { readStretch, type Stretch } from './records.ts';

export interface Sink {
  /** Where to read a partition next, or undefined if it is not this sink's. */
  position(partition: number): number | undefined;
  hasRoom(partition: number): boolean;
  take(partition: number, stretch: Stretch): void;
  /** The position is no longer in the log, which starts at this offset. */
  restart(partition: number, offset: number): void;
}

export interface Reader {
  /** The sink may have room again. */
  wake(): void;
  /** The sink gets no more calls after this. */
  stop(): void;
}

export interface Surroundings {
  readonly cluster: Cluster;
  readonly notify: (text: string) => void;
  readonly onFailure: (error: unknown) => void;
  /** The topic's writer must not be able to stop its reader. */
  readonly isUntrusted?: boolean;
}

const LONG_POLL_MS = 5_000;
/** How often the other partitions are looked at while some are full. */
const GLANCE_MS = 250;
/** The next fetch waits this long, so that it is not in the way of the handlers' own requests. */
const HEAD_START_MS = 5;
const PARTITION_BYTES = 256 << 10;
const FETCH_BYTES = 4 << 20;

/** Fetches from each leader in a loop of its own, so that a slow broker holds up no other. */
export function startReader(around: Surroundings, topic: string, sink: Sink): Reader {
  const { cluster, notify } = around;
  const links = cluster.links();
  const bell = new Bell();
  const followed = new Set<Address>();
  const doing = `read "${topic}"`;
  const stopping = new AbortController();
  const isStopped = (): boolean => stopping.signal.aborted;
  let turn = 0;

  function stop(): void {
    stopping.abort();
    links.close();
    bell.ring();
  }

  /** Starts a loop for any leader that has none, and gives the partitions of this one. */
  async function partitionsAt(leader: Address): Promise<number[]> {
    const partitions = [];
    for (const [partition, each] of (await cluster.leaders(topic)).entries()) {
      if (sink.position(partition) === undefined) continue;
      if (each === leader) partitions.push(partition);
      else if (!followed.has(each)) follow(each);
    }
    return partitions;
  }

  function follow(leader: Address): void {
    followed.add(leader);
    loop(leader).catch((error: unknown) => {
      stop();
      around.onFailure(error);
    });
  }

  async function loop(leader: Address): Promise<void> {
    const outage = trackOutage(notify);
    while (!isStopped()) {
      try {
        const partitions = await partitionsAt(leader);
        if (partitions.length === 0) break;
        await fetch(leader, partitions);
        outage.end();
      } catch (error) {
        if (isStopped()) break;
        cluster.forget(topic);
        await bell.until(isStopped, outage.endure(error));
      }
    }
    followed.delete(leader);
  }

  async function fetch(leader: Address, partitions: number[]): Promise<void> {
    const open = partitions.filter((partition) => sink.hasRoom(partition));
    const full = partitions.filter((partition) => !sink.hasRoom(partition));
    const isWoken = (): boolean => isStopped() || full.some((each) => sink.hasRoom(each));
    if (open.length === 0) return bell.until(isWoken, LONG_POLL_MS);

    // Only the first partition with data may exceed its share of bytes, so they take turns at it.
    turn += 1;
    open.push(...open.splice(0, turn % open.length));
    const offsets = new Map(open.map((partition) => [partition, sink.position(partition)]));
    const wanted = [...offsets].map(([partition, fetchOffset]) => ({
      partition,
      fetchOffset,
      maxBytes: PARTITION_BYTES,
    }));
    const request = {
      // A wait at the broker cannot be cut short when a full partition gets room, and one here can.
      maxWaitTime: full.length > 0 ? 0 : LONG_POLL_MS,
      minBytes: 1,
      maxBytes: FETCH_BYTES,
      topics: [{ topic, partitions: wanted }],
    };
    const reply = await links.ask(leader, 'Fetch', request, LONG_POLL_MS + REPLY_MS);
    check(reply.errorCode, doing);
    const failed = reply.partitions.filter(({ errorCode }) => errorCode !== 0);
    const filled = reply.partitions.filter(({ batches }) => batches.length > 0);
    for (const fetched of filled) await accept(fetched, offsets.get(fetched.partition) ?? 0);
    for (const fetched of failed) await recover(fetched, offsets.get(fetched.partition) ?? 0);
    if (filled.length > 0) await bell.until(isStopped, HEAD_START_MS);
    else if (full.length > 0) await bell.until(isWoken, GLANCE_MS);
  }

  /** When a leader moves, two loops may have asked for the same stretch. */
  const isAt = (partition: number, offset: number): boolean =>
    !isStopped() && sink.position(partition) === offset;

  async function accept(fetched: Fetched, from: number): Promise<void> {
    if (!sink.hasRoom(fetched.partition)) return;
    const stretch = await readStretch(
      topic,
      fetched,
      from,
      around.isUntrusted ? notify : undefined,
    );
    if (isAt(fetched.partition, from)) sink.take(fetched.partition, stretch);
  }

  async function recover({ partition, errorCode }: Fetched, from: number): Promise<void> {
    const refusal = new Refusal(errorCode, doing);
    if (!isRefusal(refusal, 'OFFSET_OUT_OF_RANGE')) throw refusal;
    const start = (await edgeOffsets(cluster, topic, 'earliest', [partition])).get(partition) ?? 0;
    if (!isAt(partition, from)) return;
    notify(
      `Kafka no longer has ${partition}@${from} of "${topic}", so reading goes on from ${partition}@${start}. If messages expired unread, raise the topic's retention.`,
    );
    sink.restart(partition, start);
  }

  // The loop for partitions with no leader starts the others, and ends when it has none.
  follow('');
  return { wake: () => bell.ring(), stop };
}
