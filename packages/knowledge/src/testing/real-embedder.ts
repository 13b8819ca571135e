import { fetchHubFile } from '../../../models/src/hub/index.ts';
import { createEmbedder } from '../embedder.ts';

export const fetchQuietly = (repo: string, file: string) =>
  fetchHubFile(repo, file, { env: process.env, notify: () => {} });
export const realEmbedder = () => createEmbedder(fetchQuietly);
