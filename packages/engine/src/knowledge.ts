import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ConfigError, resolveSettings } from '@interlock/config';
import {
  createEmbedder,
  createKnowledge,
  openLocalVectors,
  type Embedder,
  type Knowledge,
  type Vectors,
} from '@interlock/knowledge';
import { fetchEmbedderFile } from '@interlock/models/hub';
import { canKeepState, statePaths } from '@interlock/project/files';
import type { Site } from '@interlock/project/site';
import type { Lifetime } from '@interlock/base/lifetime';

export async function openKnowledge(life: Lifetime, site: Site): Promise<Knowledge> {
  const real = createEmbedder((repo, file) => fetchEmbedderFile(repo, file, site.host));
  const vectors = await openVectors(life, site);
  life.onClose('stores', () => Promise.all([real.close(), vectors.close()]));

  // An embedder that cannot load is no fault of a task's, so it stops the process and parks nothing.
  const embedder: Embedder = {
    name: real.name,
    close: () => real.close(),
    embed: (texts) =>
      real.embed(texts).catch((cause: unknown) => {
        throw new ConfigError(cause instanceof Error ? cause.message : String(cause), { cause });
      }),
  };
  return createKnowledge({ embedder, vectors });
}

/** The index can be rebuilt from the store, so a read-only project does without keeping it. */
function indexFolder(life: Lifetime, root: string): string {
  if (canKeepState(root)) return statePaths(root).vectors;
  const folder = mkdtempSync(join(tmpdir(), 'interlock-vectors-'));
  life.onClose('locks', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function openVectors(life: Lifetime, { root, config, host }: Site): Promise<Vectors> {
  if (config.vectors === undefined) return openLocalVectors(indexFolder(life, root));
  const { openQdrantVectors } = await import('@interlock/knowledge/qdrant');
  return openQdrantVectors(resolveSettings('vectors.qdrant', config.vectors.qdrant, host.env));
}
