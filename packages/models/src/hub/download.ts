import { createHash, randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { backoff } from '@interlock/base/backoff';
import { isRetryable, retrying } from '@interlock/base/retry';
import { fileSize, hashFiles, partialOf, publish, type Fetching } from './cache.ts';
import type { Hub } from './client.ts';
import { HubError } from './hub-error.ts';
import { progress } from './progress.ts';

/** Tries in a row that bring no new byte. */
const MAX_IDLE_TRIES = 3;
const MAX_REDIRECTS = 8;

interface Download extends Fetching {
  readonly subject: string;
  readonly urlPath: string;
  readonly target: string;
}

export async function download(hub: Hub, job: Download): Promise<void> {
  const { subject, urlPath, signal } = job;
  const { tag, bytes, sha256 } = await describe(hub, job);
  // Named by version, so that a resume never joins halves of two different files.
  const version = createHash('sha256').update(tag ?? randomUUID());
  const partial = await partialOf(job.target, version.digest('hex').slice(0, 16));
  const report = progress(`Downloading ${subject}`, bytes, job.notify);
  let held = (await fileSize(partial)) ?? 0;
  let idleTries = 0;

  async function transfer(): Promise<void> {
    if (held > 0 && held >= (bytes ?? Infinity)) return;
    const headers = held > 0 ? { range: `bytes=${held}-` } : undefined;
    const { status, body } = await hub.send(urlPath, { signal, headers });
    // Writes by position and never truncates, so a second writer of the same version does no harm.
    const file = await open(partial, constants.O_WRONLY | constants.O_CREAT);
    let at = status === 206 ? held : 0;
    try {
      for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
        await file.write(chunk, 0, chunk.length, at);
        report((at += chunk.length));
        if (at > held) [held, idleTries] = [at, 0];
        if (at > (bytes ?? Infinity)) return;
      }
    } catch (error) {
      // `fetch` reports every broken connection as a TypeError.
      throw error instanceof TypeError ? hub.unreachable(error) : error;
    } finally {
      await file.close();
    }
  }

  await retrying(
    transfer,
    (error) =>
      isRetryable(error) && ++idleTries <= MAX_IDLE_TRIES ? backoff(250)(idleTries) : undefined,
    { signal },
  );
  const hasSize = bytes === undefined || bytes === (await fileSize(partial));
  if (hasSize && (sha256 === undefined || sha256 === (await hashFiles([partial]))))
    return publish(partial, job.target);
  await rm(partial);
  throw new HubError(
    'HUB_CORRUPT',
    `${subject} arrived with the wrong size or checksum, and was discarded. Run again.`,
  );
}

/** The hub describes a large file as it redirects to its storage, so redirects are followed by hand. */
async function describe(hub: Hub, { urlPath, signal }: Download) {
  let [path, linkedTag, linkedSize] = [urlPath, null as string | null, null as string | null];
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const { url, ok, headers } = await hub.send(path, {
      method: 'HEAD',
      redirect: 'manual',
      signal,
    });
    linkedTag ??= headers.get('x-linked-etag');
    linkedSize ??= headers.get('x-linked-size');
    path = new URL(headers.get('location') ?? '', url).href;
    if (!ok) continue;
    const size = linkedSize ?? headers.get('content-length');
    // A storage host's own ETag can look like a SHA-256 without being the file's.
    const hubTag = linkedTag ?? (new URL(url).origin === hub.origin ? headers.get('etag') : null);
    return {
      tag: hubTag ?? headers.get('etag'),
      bytes: size === null ? undefined : Number(size),
      sha256: /^(?:W\/)?"?([\da-f]{64})"?$/.exec(hubTag ?? '')?.[1],
    };
  }
  throw hub.unreachable(new Error(`more than ${MAX_REDIRECTS} redirects`));
}
