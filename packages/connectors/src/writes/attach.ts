import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import {
  listingIn,
  RebuildError,
  verified,
  type Rebuild,
  type ResultFile,
} from '../attachments.ts';
import { Refusal } from '../http/connections.ts';
import { quoteWithout, wordsOf } from '../http/quote.ts';
import type { Order } from '@interlock/base/connections';
import type { Sent } from '@interlock/base/connections';

const MAX_MIB = 16;
/** Of a try's 15 s. The engine keeps what it makes after that, so the next try finds it ready. */
const REBUILD_MS = 5_000;

/** The files that the task's result records, and no others. Throws a `Refusal`. */
export async function attachmentsOf(
  plan: object | undefined,
  { result }: Order,
  rebuild: Rebuild,
): Promise<ResultFile[] | Sent> {
  if (plan === undefined) return [];
  const listing = listingIn(result);
  if (listing === undefined || !isDeepStrictEqual(plan, listing.plan))
    throw new Refusal(
      "Only the task's own files can be attached. Write attach: '{{ result.plan }}'.",
    );
  if (listing.files.reduce((sum, { bytes }) => sum + bytes, 0) > MAX_MIB * 2 ** 20)
    throw new Refusal(`The files come to more than ${MAX_MIB} MiB. Fetch them through the API.`);

  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), REBUILD_MS);
  try {
    const giveUp = once(late.signal, 'abort').then(() => undefined);
    const files = await Promise.race([giveUp, rebuild(plan, late.signal)]);
    if (files === undefined) return { kind: 'again', detail: 'Its files are still being made.' };
    return listing.files.map((recorded) => verified(files, recorded));
  } catch (error) {
    if (error instanceof RebuildError) throw new Refusal(error.message);
    // Thrown on, an outage would leave in doubt a try that has sent nothing.
    return {
      kind: 'again',
      detail: `Its files could not be made: ${quoteWithout([])(wordsOf(error))}`,
    };
  } finally {
    clearTimeout(timer);
  }
}
