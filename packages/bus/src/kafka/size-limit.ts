import { Refusal } from './faults.ts';

/** Room for 16 MiB, with its key and headers, and for the wrapping of a parked message. */
export const LARGEST_BATCH_BYTES = 17 << 20;
export const SIZE_LIMIT = 'max.message.bytes';

/** Managed services cap the limit, Confluent Cloud at 8 MiB, so lower ones are tried in turn. */
const LIMITS = [LARGEST_BATCH_BYTES, 8 << 20, 4 << 20, 2 << 20];

/** How a broker says that it takes no such setting, or not with that value. */
const UNTAKEN = ['POLICY_VIOLATION', 'INVALID_CONFIG', 'INVALID_REQUEST', 'UNSUPPORTED_VERSION'];

export const isUntaken = (error: unknown): error is Refusal =>
  error instanceof Refusal && UNTAKEN.includes(error.type);

export interface SizeLimit {
  /** Undefined if the broker took none. */
  readonly bytes: number | undefined;
  /** Why it is not the largest. */
  readonly refusal: Refusal | undefined;
}

/** Sets the highest limit above `presentBytes` that the broker takes. */
export async function setHighestLimit(
  presentBytes: number,
  set: (entry: { name: string; value: string }) => Promise<void>,
): Promise<SizeLimit> {
  let refusal: Refusal | undefined;
  for (const bytes of LIMITS.filter((each) => each > presentBytes)) {
    try {
      await set({ name: SIZE_LIMIT, value: String(bytes) });
      return { bytes, refusal };
    } catch (error) {
      if (!isUntaken(error)) throw error;
      refusal ??= error;
    }
  }
  return { bytes: undefined, refusal };
}
