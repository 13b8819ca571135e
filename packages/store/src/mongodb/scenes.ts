import { encode, SceneSource } from '@interlock/wire';
import type { Db } from 'mongodb';
import type { Deployment, Scenes } from '../port.ts';
import type { Blobs } from './blobs.ts';
import { guarded } from './errors.ts';
import { collectionOf } from './schema.ts';

export function mongoScenes(db: Db, blobs: Blobs): Scenes {
  const scenes = collectionOf(db, 'scenes');
  const history = collectionOf(db, 'deployments');

  async function deployments(limit: number): Promise<Deployment[]> {
    if (limit < 1) return [];
    const found = await history.find().sort({ _id: -1 }).limit(limit).toArray();
    return found.map(({ _id, atMs, versions }) => ({ number: _id, atMs, versions }));
  }

  async function save(_id: string, scene: SceneSource): Promise<void> {
    if ((await scenes.findOne({ _id }, { projection: { _id: 1 } })) !== null) return;
    const source = await blobs.pack(`scene/${_id}`, encode(SceneSource, scene));
    await scenes.updateOne({ _id }, { $setOnInsert: { source } }, { upsert: true });
  }

  async function keep(byVersion: ReadonlyMap<string, SceneSource>): Promise<void> {
    for (const [version, source] of byVersion) await save(version, source);
  }

  return {
    keep: guarded(keep),
    deployments: guarded(deployments),

    // The sources go first, so that one small write makes them all current.
    deploy: guarded(async (byVersion, atMs) => {
      await keep(byVersion);
      const versions = [...byVersion.keys()].sort();
      for (;;) {
        const [standing] = await deployments(1);
        if (standing?.versions.join() === versions.join()) return standing;
        const number = (standing?.number ?? 0) + 1;
        const { upsertedCount } = await history.updateOne(
          { _id: number },
          { $setOnInsert: { atMs, versions } },
          { upsert: true },
        );
        if (upsertedCount === 1) return { number, atMs, versions };
      }
    }),

    read: guarded(async (_id) => {
      const found = await scenes.findOne({ _id });
      if (found === null) return undefined;
      return SceneSource.decode(await blobs.load(`scene/${_id}`, found.source));
    }),
  };
}
