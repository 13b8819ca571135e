import type { QdrantConfig } from '@interlock/config';
import { LRUCache } from 'lru-cache';
import { hashOf } from '../hash.ts';
import { EDITIONS_KEPT, type IndexName, type Point, type Vectors } from '../vectors/port.ts';
import { qdrantBuilds } from './builds.ts';
import { connect } from './connection.ts';
import { qdrantMarkers, type Marker } from './markers.ts';
import { familyKey } from './names.ts';

const RECOUNT_AFTER_MS = 60_000;
const MAX_SEARCHES = 5;

/**
 * An edition's points are written before its marker and deleted after it. So a search that the same
 * marker precedes and follows has seen all of them.
 */
export function openQdrantVectors(config: QdrantConfig): Vectors {
  const qdrant = connect(config);
  const markers = qdrantMarkers(qdrant, config.collection);
  const builds = qdrantBuilds(qdrant, config.collection);
  /** The markers whose points were lately counted. */
  const counted = new LRUCache<string, Marker>({ max: 4_096, ttl: RECOUNT_AFTER_MS });
  const keyOf = (name: IndexName): string => `${familyKey(name)}/${name.edition}`;

  async function load(name: IndexName): Promise<Marker | undefined> {
    const marker = await markers.get(name);
    const whole = marker !== undefined && (await builds.isWhole(marker)) ? marker : undefined;
    if (whole === undefined) counted.delete(keyOf(name));
    else counted.set(keyOf(name), whole);
    return whole;
  }

  return {
    has: async (name) => (await load(name)) !== undefined,

    async put(name, points) {
      const marker = markerFor(name, points);
      const replaced = await markers.get(name);
      await builds.put(marker, points);
      await markers.put(marker);

      // The new edition stays whatever the clocks say, since its writer is about to search it.
      const others = (await markers.list(name)).filter(({ edition }) => edition !== name.edition);
      const dropped = others.splice(EDITIONS_KEPT - 1);
      await markers.remove(dropped);
      await builds.prune([marker, ...others], replaced ? [replaced, ...dropped] : dropped);
    },

    async search(name, query) {
      let marker = counted.get(keyOf(name)) ?? (await load(name));
      for (let searches = 0; marker !== undefined && searches < MAX_SEARCHES; searches++) {
        const hits = await builds.search(marker, query);
        const standing = await markers.get(name);
        const isSame = standing?.build === marker.build && standing.atMicros === marker.atMicros;
        if (hits !== undefined && isSame) return hits;
        marker = await load(name);
      }
      return undefined;
    },

    async recall(family, digests) {
      const found = new Map<string, Float32Array>();
      const byLength = new Map((await markers.list(family)).map((each) => [each.dimensions, each]));
      for (const marker of byLength.values()) {
        const wanted = digests.filter((digest) => !found.has(digest));
        for await (const [digest, vector] of builds.recall(marker, wanted)) {
          found.set(digest, vector);
        }
      }
      return found;
    },

    // The client has nothing to close, and its idle sockets keep no process alive.
    close() {
      counted.clear();
      return Promise.resolve();
    },
  };
}

function markerFor(name: IndexName, points: readonly Point[]): Marker {
  const family = familyKey(name);
  return {
    family,
    scene: name.scene,
    edition: name.edition,
    build: hashOf(family, name.edition, JSON.stringify(points, ['id', 'digest'])),
    size: points.length,
    dimensions: points[0]?.vector.length ?? 0,
    atMicros: Math.round((performance.timeOrigin + performance.now()) * 1_000),
  };
}
