import { hash } from 'node:crypto';
import { encode, Parked } from '@interlock/wire';
import type { Db } from 'mongodb';
import { allIds, PAGE } from '../pages.ts';
import type { ParkedMessages, ParkedQuery } from '../port.ts';
import type { Blobs } from './blobs.ts';
import { guarded } from './errors.ts';
import { collectionOf, type Documents } from './schema.ts';

/** A message's key may be of any length. */
const keyOf = (key: string): string => hash('sha256', key, 'base64url');

export function mongoParked(db: Db, blobs: Blobs): ParkedMessages {
  const parked = collectionOf(db, 'parked');
  const failures = collectionOf(db, 'failures');
  const messageIn = async ({ _id, message }: Documents['parked']): Promise<Parked> =>
    Parked.decode(await blobs.load(`parked/${_id}`, message));

  const pageOf = guarded(async ({ key, beforeMs }: ParkedQuery, after: string) => {
    const filter = {
      _id: { $gt: after },
      ...(key !== undefined && { key: keyOf(key) }),
      ...(beforeMs !== undefined && { atMs: { $lt: beforeMs } }),
    };
    const options = { projection: { _id: 1 }, sort: { _id: 1 }, limit: PAGE } as const;
    return (await parked.find(filter, options).toArray()).map(({ _id }) => _id);
  });

  return {
    ids: (query) => allIds((after) => pageOf(query, after)),
    add: guarded(async (_id, given, atMs = performance.timeOrigin + performance.now()) => {
      if ((await parked.findOne({ _id }, { projection: { _id: 1 } })) !== null) return;
      const message = await blobs.pack(`parked/${_id}`, encode(Parked, given));
      await parked.updateOne(
        { _id },
        { $setOnInsert: { key: keyOf(given.key), atMs, message } },
        { upsert: true },
      );
    }),
    list: guarded(async (limit) => {
      const found = limit < 1 ? [] : await parked.find().sort({ atMs: 1 }).limit(limit).toArray();
      const listed = [];
      for (const each of found) listed.push({ id: each._id, message: await messageIn(each) });
      return listed;
    }),
    get: guarded(async (_id) => {
      const found = await parked.findOne({ _id });
      return found === null ? undefined : messageIn(found);
    }),
    // The message goes last of the two, so that a removal cut short can be seen and repeated.
    remove: guarded(async (_id) => {
      await failures.deleteOne({ _id });
      await parked.deleteOne({ _id });
      await blobs.removeAll(`parked/${_id}`);
    }),
    countFailure: guarded(async (_id) => {
      const counted = await failures.findOneAndUpdate(
        { _id },
        { $inc: { count: 1 } },
        { upsert: true, returnDocument: 'after' },
      );
      return counted?.count ?? 1;
    }),
  };
}
