export { isKnowledgeFile } from './chunk/chunk.ts';
export { createEmbedder, EMBEDDER, type Embedder } from './embedder.ts';
export { createKnowledge, type Corpus, type Examples, type Knowledge } from './knowledge.ts';
export { LEARNER, type Neighbour } from './precedent/precedent.ts';
export { openLocalVectors } from './vectors/local.ts';
export type { Vectors } from './vectors/port.ts';
