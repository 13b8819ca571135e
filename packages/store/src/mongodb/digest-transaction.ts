import type { ClientSession, Db } from 'mongodb';
import { countsSince, versionOf, type Digest } from '../digest.ts';
import { addedTo, rolledUp, type Rollup } from '../rollup.ts';
import { summarise } from '../summary.ts';
import { termsOf } from '../terms.ts';
import { placeOf, shifted } from './queue.ts';
import { collectionOf, type DigestDocument } from './schema.ts';
import { isConflict } from './transaction.ts';

export function documentOf(digest: Digest, wasCounted: boolean): DigestDocument {
  const { taskId, journal, count } = digest;
  return {
    _id: taskId,
    version: versionOf(journal),
    submittedMs: journal[0]?.atMs ?? 0,
    terms: termsOf(digest),
    isCounted: wasCounted || count !== undefined,
    queued: placeOf(summarise(journal)),
  };
}

/**
 * One try at storing digests, each of another task, with all that they add. It writes no task, so
 * it holds up no append. False when it met a rival.
 */
export async function transactDigests(
  db: Db,
  digests: readonly Digest[],
  nowMs: number,
): Promise<boolean> {
  const session = db.client.startSession();
  try {
    session.startTransaction({
      readConcern: { level: 'snapshot' },
      readPreference: 'primary',
      ...(db.writeConcern && { writeConcern: db.writeConcern }),
    });
    await write(db, digests, nowMs, session);
    await session.commitTransaction();
    return true;
  } catch (error) {
    if (isConflict(error)) return false;
    throw error;
  } finally {
    await session.endSession();
  }
}

async function write(
  db: Db,
  digests: readonly Digest[],
  nowMs: number,
  session: ClientSession,
): Promise<void> {
  const $in = digests.map(({ taskId }) => taskId);
  const found = await collectionOf(db, 'digests')
    .find({ _id: { $in } }, { session, projection: { terms: 0 }, batchSize: $in.length + 1 })
    .toArray();
  const stored = new Map(found.map((each) => [each._id, each]));
  const news = digests
    .map((digest) => ({ digest, before: stored.get(digest.taskId) }))
    .filter(({ digest, before }) => versionOf(digest.journal) > (before?.version ?? 0))
    .map((each) => ({ ...each, after: documentOf(each.digest, each.before?.isCounted ?? false) }));
  if (news.length === 0) return;

  await collectionOf(db, 'digests').bulkWrite(
    news.map(({ before, after }) =>
      before === undefined
        ? { insertOne: { document: after } }
        : { replaceOne: { filter: { _id: after._id }, replacement: after } },
    ),
    { session, ordered: false },
  );

  const shifts = shifted(
    [],
    news.map(({ before }) => before?.queued ?? null),
    news.map(({ after }) => after.queued),
  ).map(({ count, ...filter }) => ({
    updateOne: { filter, update: { $inc: { count } }, upsert: true },
  }));
  if (shifts.length > 0) await collectionOf(db, 'queue').bulkWrite(shifts, { session });

  const counts = news.flatMap(({ digest, before }) =>
    countsSince(before?.isCounted ? before.version : 0, digest),
  );
  await addRollups(db, rolledUp(counts, nowMs), session);
}

async function addRollups(db: Db, added: readonly Rollup[], session: ClientSession): Promise<void> {
  if (added.length === 0) return;
  const rollups = collectionOf(db, 'rollups');
  const nameOf = ({ spanMs, atMs, scene }: Omit<Rollup, 'sums'>): string =>
    `${spanMs} ${atMs} ${scene}`;
  const $or = added.map(({ spanMs, scene, atMs }) => ({ spanMs, scene, atMs }));
  const found = await rollups.find({ $or }, { session }).toArray();
  const stored = new Map(found.map((each) => [nameOf(each), each.json]));
  const updates = added.map(({ sums, ...filter }) => {
    const json = addedTo(stored.get(nameOf(filter)), sums);
    return { updateOne: { filter, update: { $set: { json } }, upsert: true } };
  });
  await rollups.bulkWrite(updates, { session });
}
