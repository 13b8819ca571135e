import { resolve } from 'node:path';
import { z } from 'zod';
import { cachePath, fileSize, makeOnce, setting, type Fetching } from './cache.ts';
import { withHub } from './client.ts';
import { download } from './download.ts';
import { HubError } from './hub-error.ts';

const listing = z.object({ siblings: z.array(z.object({ rfilename: z.string() })) });

/** Both names become part of a path, so neither may climb out of the cache. */
function checkNames(repo: string, file = 'any'): void {
  const isPlain = (part: string): boolean => /^[^\\:]+$/.test(part) && !/^\.+$/.test(part);
  if (/^\w[\w.-]*\/\w[\w.-]*$/.test(repo) && file.split('/').every(isPlain)) return;
  throw new HubError(
    'HUB_BAD_NAME',
    `"${repo}" or its file is not a hub name. Write owner/repo, and a file's path inside it.`,
  );
}

/** The local path of one file of a hub repository. Only the first call uses the network. */
export async function fetchHubFile(
  repo: string,
  file: string,
  fetching: Fetching,
): Promise<string> {
  checkNames(repo, file);
  const subject = `${repo}/${file}`;
  const target = cachePath(fetching.env, 'hub', repo, file);
  const urlPath = `${repo}/resolve/main/${file.split('/').map(encodeURIComponent).join('/')}`;
  const job = { ...fetching, subject, urlPath, target };
  return makeOnce(target, job, () => withHub(subject, job.env, (hub) => download(hub, job)));
}

/** An image bakes the embedder into a read-only cache, while other models still need a writable one. */
export async function fetchEmbedderFile(
  repo: string,
  file: string,
  fetching: Fetching,
): Promise<string> {
  const baked = setting(fetching.env, 'INTERLOCK_EMBEDDER_CACHE');
  const path = baked === undefined ? undefined : resolve(baked, 'hub', repo, file);
  if (path !== undefined && (await fileSize(path)) !== undefined) return path;
  return fetchHubFile(repo, file, fetching);
}

export async function listHubFiles(
  repo: string,
  timeoutMs: number,
  { env }: Fetching,
): Promise<string[]> {
  checkNames(repo);
  return withHub(repo, env, async (hub) => {
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await hub.send(`api/models/${repo}`, { signal });
    const parsed = listing.safeParse(await response.json().catch(() => undefined));
    if (!parsed.success) throw hub.unreachable(new Error('the answer is not a list of files'));
    return parsed.data.siblings.map(({ rfilename }) => rfilename);
  });
}
