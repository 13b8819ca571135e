import { messageOf } from '@interlock/base/errors';
import { encode, topics, type Parked } from '@interlock/wire';
import { BusError, type Bus, type Envelope } from './port.ts';

const LONGEST_TEXT = 2_000;

const clipped = (text: string): string => text.slice(0, LONGEST_TEXT).toWellFormed();

export const reasonOf = (error: unknown): string => clipped(messageOf(error));

/** Sets a message aside. If it is `decoded`, the task that its key names goes to a person. */
export async function park(
  bus: Pick<Bus, 'publish'>,
  topic: string,
  { key, value, headers = {}, position = '' }: Envelope,
  error: unknown,
  decoded: boolean,
): Promise<void> {
  const publish = (parked: Parked): Promise<void> =>
    bus.publish(topics.parked.name, {
      key: parked.key,
      value: encode(topics.parked.codec, parked),
    });
  const note = { topic, position: clipped(position), reason: reasonOf(error), decoded };
  try {
    await publish({ ...note, key, value, headers });
  } catch (refusal) {
    // Or one message near the size limit would stop its consumer at every start.
    if (!(refusal instanceof BusError) || refusal.code !== 'BUS_REFUSED') throw refusal;
    const reason = `${note.reason} It was too large to keep.`;
    await publish({ ...note, reason, key: clipped(key), value: new Uint8Array(), headers: {} });
  }
}
