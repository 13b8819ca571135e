import { byVersion } from './by-version.ts';
import { chunk, type Document, type Passage } from './chunk/chunk.ts';
import { embedLong } from './embed-long.ts';
import { paced, turnTaker } from './pace.ts';
import { casesOf, type EmbeddedCase } from './precedent/cases.ts';
import { precedentFor, NEIGHBOURS, neighboursOf } from './precedent/precedent.ts';
import type { EmbeddedTask, Neighbour, Precedent } from './precedent/precedent.ts';
import { Keywords } from './search/keywords.ts';
import { retrieve, type Catalogue, type Question, type Retrieval } from './search/retrieve.ts';
import { similarity } from './similarity.ts';
import { openVectorIndex, type OnProgress, type Ports } from './vector-index.ts';

/** One version of a scene's knowledge. The same scene and version always hold the same documents. */
export interface Corpus {
  readonly scene: string;
  readonly version: string;
  readonly documents: readonly Document[];
}

/** One version of a scene's description and example inputs. */
export interface Examples {
  readonly scene: string;
  readonly version: string;
  readonly texts: readonly string[];
}

/** Examples with one opaque label for each text. The same version always has the same labels. */
export interface LabelledExamples extends Examples {
  readonly labels: readonly string[];
}

export interface Knowledge {
  /** A task's vector. Long text is sampled from its start to its end. */
  embed(text: string): Promise<Float32Array>;
  /** Progress counts only the passages that need embedding, so it may never be reported. */
  index(corpus: Corpus, onProgress?: OnProgress): Promise<void>;
  /** The relevant passages, best first. Builds the index if it is missing or damaged. */
  retrieve(corpus: Corpus, question: Question): Promise<Retrieval>;
  indexExamples(examples: Examples, onProgress?: OnProgress): Promise<void>;
  /** How near a task is to a scene, from 0 to 1. */
  similarity(examples: Examples, vector: Float32Array): Promise<number>;
  /** Nearest first. A repeated text is given once, at its first place. */
  nearest(examples: Examples, vector: Float32Array, limit: number): Promise<Neighbour[]>;
  /** Does the slow work of `precedent` ahead of the first task. */
  learn(examples: LabelledExamples, onProgress?: OnProgress): Promise<void>;
  /** The label that the examples suggest for a task. Learns first if it has not yet. */
  precedent(examples: LabelledExamples, task: EmbeddedTask): Promise<Precedent>;
}

/** The caller closes the embedder and the vectors. */
export function createKnowledge(ports: Ports): Knowledge {
  /** Shared, since two versions of a scene often have the same edition. */
  const builds = new Map<string, Promise<void>>();
  const takeTurn = turnTaker();
  const embed = (text: string): Promise<Float32Array> => embedLong(ports.embedder, text);

  const catalogueOf = byVersion(async ({ scene, documents }: Corpus): Promise<Catalogue> => {
    const passages: Passage[] = [];
    const texts: { id: string; text: string }[] = [];
    const keywords = new Keywords();
    await paced(documents, async (document) =>
      paced(await chunk(document), (passage) => {
        const text = wordsOf(passage);
        passages.push(passage);
        texts.push({ id: passage.id, text });
        keywords.add(text);
      }),
    );
    const index = await openVectorIndex(ports, { scene, kind: 'passages' }, texts, builds);
    const placeById = new Map(passages.map(({ id }, place) => [id, place]));
    return { passages, placeById, keywords, index };
  });

  async function openExamples({ scene, texts }: Examples) {
    const cases = await casesOf(texts);
    const entries = cases.map(({ text }, i) => ({ id: String(i), text }));
    const index = await openVectorIndex(ports, { scene, kind: 'examples' }, entries, builds);
    return { cases, index };
  }
  // Kept apart, since one version may be routed by other texts than it learns from.
  const routingOf = byVersion(async (examples: Examples) => (await openExamples(examples)).index);
  const lessonsOf = byVersion(openExamples);
  const learnt = new WeakMap<object, EmbeddedCase[]>();

  /** In memory, so that a confidence owes nothing to an adapter's arithmetic. */
  const embeddedCasesOf = byVersion(async (examples: Examples): Promise<EmbeddedCase[]> => {
    const lessons = await lessonsOf(examples);
    const vectors = await lessons.index.all();
    const embedded = lessons.cases.flatMap(({ text, places }, i) => {
      const vector = vectors.get(String(i));
      return vector === undefined ? [] : { text, places, vector };
    });
    learnt.set(lessons, embedded);
    return embedded;
  });

  return {
    embed,
    index: async (corpus, onProgress) => (await catalogueOf(corpus)).index.ensure(onProgress),
    retrieve: async (corpus, question) => retrieve(await catalogueOf(corpus), question, embed),
    indexExamples: async (examples, onProgress) => (await routingOf(examples)).ensure(onProgress),
    similarity: async (examples, vector) => similarity(await routingOf(examples), vector),

    async nearest(examples, vector, limit) {
      const lessons = await lessonsOf(examples);
      const embedded = limit > NEIGHBOURS ? undefined : learnt.get(lessons);
      const found =
        embedded === undefined
          ? (await lessons.index.search({ vector, limit })).map(({ id, score }) => ({
              item: lessons.cases[Number(id)],
              score,
            }))
          : neighboursOf(vector, embedded).slice(0, limit);
      return found.flatMap(({ item, score }) => {
        const first = item?.places[0];
        return first === undefined ? [] : { index: first, score };
      });
    },

    async learn(examples, onProgress) {
      await (await lessonsOf(examples)).index.ensure(onProgress);
      await embeddedCasesOf(examples);
    },

    async precedent(examples, task) {
      const cases = await embeddedCasesOf(examples);
      // Tasks come in batches, and each of them scans every case.
      await takeTurn();
      return precedentFor(task, cases, examples.labels);
    },
  };
}

/** With no heading, a file's name is the best hint of its subject. */
function wordsOf({ source, heading, text }: Passage): string {
  return `${heading || source.replace(/\.\w+$/, '').replace(/[-_/]/g, ' ')}\n${text}`;
}
