import { outlast, park, processSpan, type Bus, type Envelope } from '@interlock/bus';
import type { Ports } from '@interlock/runner';
import type { EventRule } from '@interlock/scene';
import { inSpan } from '@interlock/telemetry';
import { eventsTopic } from '@interlock/wire';
import { submit } from '@interlock/tasks/intake';
import { eventOf, isUnusable, submissionOf } from './event.ts';
import { valueOf } from './record.ts';

export interface KafkaSource {
  readonly name: string;
  readonly rules: readonly EventRule[];
  /** The user's own cluster, which is only ever read. */
  readonly bus: Pick<Bus, 'subscribe' | 'broker'>;
  readonly topic: string;
  /** Resolves when there is room for another task. Until then the backlog stays in Kafka. */
  room(): Promise<void>;
}

const IN_FLIGHT = 256;
/** Goes with a parked record, so that it keeps its key when it is sent again. */
const ORIGIN = 'interlock-origin';

export async function startKafkaConnection(ports: Ports, source: KafkaSource): Promise<void> {
  const { bus, clock } = ports;
  const again = eventsTopic(source.name);

  async function take(envelope: Envelope, origin: string): Promise<void> {
    try {
      const event = eventOf(valueOf(envelope), origin);
      const submission = submissionOf(source.name, source.rules, event, clock.nowMs());
      if (submission !== undefined) await submit(ports, submission);
    } catch (error) {
      if (!isUnusable(error)) throw error;
      const headers = { ...envelope.headers, [ORIGIN]: origin };
      await park(bus, again, { ...envelope, headers }, error, false);
    }
  }

  await Promise.all([
    source.bus.subscribe(source.topic, IN_FLIGHT, async (record) => {
      const position = `${source.topic}/${record.position ?? ''}`;
      await outlast(clock, () => source.room());
      await inSpan(
        () => processSpan(source.bus, source.topic, record),
        () => outlast(clock, () => take({ ...record, position }, position)),
      );
    }),
    bus.subscribe(again, IN_FLIGHT, (record) =>
      inSpan(
        () => processSpan(bus, again, record),
        () => outlast(clock, () => take(record, record.headers?.[ORIGIN] ?? '')),
      ),
    ),
  ]);
}
