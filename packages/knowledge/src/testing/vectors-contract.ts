import { describe, expect, it, onTestFinished } from 'vitest';
import { failureCase } from '../../../../test/support/shared-data.ts';
import { hashOf } from '../hash.ts';
import { EDITIONS_KEPT, type Vectors } from '../vectors/port.ts';

const at = (angle) => Float32Array.of(Math.cos(angle), Math.sin(angle), 0, 0);
const point = (id, angle) => ({ id, digest: hashOf(String(angle)), vector: at(angle) });
const name = { scene: 'refunds', kind: 'passages', edition: 'one' } as const;
const everything = { vector: at(0), limit: 1_000 };
const ids = (hits) => hits?.map(({ id }) => id);

/** `emptyStorage` makes a new place for vectors, and gives a way to open it any number of times. */
export function vectorsContract(adapter: string, emptyStorage: () => () => Vectors) {
  function replicas() {
    const open = emptyStorage();
    const both = [open(), open()];
    onTestFinished(async () => void (await Promise.all(both.map((each) => each.close()))));
    return both;
  }

  describe(`${adapter} vectors`, () => {
    it('gives the nearest points first, with their cosines', async () => {
      const [vectors] = replicas();
      await vectors.put(name, [point('far', 2), point('near', 0.1), point('mid', 1)]);

      expect(await vectors.search(name, { vector: at(0), limit: 2 })).toEqual([
        { id: 'near', score: expect.closeTo(Math.cos(0.1), 4) },
        { id: 'mid', score: expect.closeTo(Math.cos(1), 4) },
      ]);
    });

    it('scores only the named points when asked', async () => {
      const [vectors] = replicas();
      await vectors.put(name, [point('far', 2), point('near', 0)]);

      const hits = await vectors.search(name, { ...everything, among: ['far', 'absent'] });

      expect(ids(hits)).toEqual(['far']);
    });

    it('keeps scenes, kinds and editions apart, whatever they are called', async () => {
      const [vectors] = replicas();
      await vectors.put(name, [point('a', 0)]);
      const others = [{ scene: 'Refunds' }, { scene: '../退货' }, { kind: 'examples' }];

      for (const other of [...others, { edition: 'two' }].map((o) => ({ ...name, ...o }))) {
        expect(await vectors.has(other)).toBe(false);
        expect(await vectors.search(other, everything)).toBeUndefined();
        await vectors.put(other, [point('a', 1), point('b', 2)]);
      }

      expect(await vectors.search(name, everything)).toEqual([
        { id: 'a', score: expect.closeTo(1, 4) },
      ]);
    });

    it('takes a path as an id, and holds one point after indexing it twice', async (context) => {
      const { chunks, indexTimes } = failureCase(context, 'qdrant-id');
      const [vectors] = replicas();

      for (let i = 0; i < indexTimes; i++) await vectors.put(name, [point(chunks[0].id, 0)]);

      expect(ids(await vectors.search(name, everything))).toEqual([chunks[0].id]);
    });

    it('shows a reader all of an index or none, while two replicas write it', async () => {
      const [first, second] = replicas();
      const points = Array.from({ length: 600 }, (_, i) => point(`p${i}`, i));
      const seen = new Set();
      let written = false;

      const writing = Promise.all([first.put(name, points), second.put(name, points)]).finally(
        () => (written = true),
      );
      while (!written) {
        seen.add((await second.search(name, everything))?.length);
        await new Promise(setImmediate);
      }
      await writing;

      expect([undefined, 600]).toEqual(expect.arrayContaining([...seen]));
      expect(await second.search(name, everything)).toHaveLength(600);
    });

    it('finds what another replica wrote after it had looked', async () => {
      const [first, second] = replicas();
      expect(await second.has(name)).toBe(false);

      await first.put(name, [point('a', 0)]);

      expect(await second.has(name)).toBe(true);
    });

    it("recalls vectors from any edition of a scene, and from no other scene's", async () => {
      const [vectors] = replicas();
      const [a, b, c] = [point('a', 0), point('b', 1), point('c', 2)];
      await vectors.put(name, [a]);
      await vectors.put({ ...name, edition: 'two' }, [b]);
      await vectors.put({ ...name, scene: 'other' }, [c]);

      const found = await vectors.recall(name, [a.digest, b.digest, c.digest]);

      expect([...found.keys()].sort()).toEqual([a.digest, b.digest].sort());
      expect(found.get(b.digest)?.[0]).toBeCloseTo(Math.cos(1), 4);
    });

    it('replaces an edition that is put again, even by an empty one', async () => {
      const [vectors] = replicas();
      for (const given of [['a', 'b'], ['c'], []]) {
        await vectors.put(name, given.map(point));
        expect(ids(await vectors.search(name, everything))).toEqual(given);
      }
    });

    it('holds the vectors of two embedders side by side, and recalls many exactly', async () => {
      const [vectors] = replicas();
      const short = { id: 's', digest: 'short', vector: Float32Array.of(0.6, 0.8) };
      const points = Array.from({ length: 300 }, (_, i) => point(`p${i}`, i));
      await vectors.put(name, points);
      await vectors.put({ ...name, edition: 'again' }, points);
      await vectors.put({ ...name, edition: 'short' }, [short]);

      const all = new Map([...points, short].map(({ digest, vector }) => [digest, vector]));
      expect(await vectors.recall(name, [...all.keys()])).toEqual(all);
    });

    it('keeps only the newest editions', async () => {
      const [writer, reader] = replicas();
      const names = Array.from({ length: 7 }, (_, i) => ({ ...name, edition: `e${i}` }));

      for (const each of names) await writer.put(each, [point('a', 0)]);

      const kept = await Promise.all(names.map((each) => reader.has(each)));
      expect(names.filter((_, i) => kept[i])).toEqual(names.slice(-EDITIONS_KEPT));
    });
  });
}
