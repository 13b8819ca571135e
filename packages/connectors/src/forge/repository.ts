import { z } from 'zod';
import { DiffError, parseDiff, type Listing, type Repository } from '@interlock/review';
import { MIB } from '@interlock/base/sizes';
import { Refusal } from '../http/connections.ts';
import { targetUnder } from '../http/path.ts';
import { withTries } from '../reads/tries.ts';
import type { Api } from './api.ts';
import { get } from './ask.ts';
import { isDeclined } from './faults.ts';
import { listFiles, MAX_FILES } from './files.ts';
import { readPull, type PullAddress, type WholePull } from './pull.ts';

const MAX_FILE_BYTES = 2 * MIB;
const MAX_DIFF_BYTES = 32 * MIB;

const refs = z.array(z.object({ ref: z.string(), object: z.object({ sha: z.string() }) }));

function isAddressable(path: string): boolean {
  try {
    return targetUnder(new URL('http://forge.invalid'), path) !== '';
  } catch {
    return false;
  }
}

/** One pull request at one head. */
export function repositoryOf(api: Api, address: PullAddress & { head: string }): Repository {
  const { repo, number, head } = address;
  const { patiently: ask, type } = api;
  let opened: Promise<WholePull> | undefined;

  /** Gitea names a new head before it has moved the ref from which it makes the diff. */
  async function hasGiteaCaughtUp(): Promise<boolean> {
    const found = await get(
      ask,
      { repo, path: `/git/refs/pull/${number}/head` },
      refs.or(refs.element),
    );
    return [found]
      .flat()
      .some(({ ref, object }) => ref === `refs/pull/${number}/head` && object.sha === head);
  }

  async function giteaListing(pull: WholePull): Promise<Listing> {
    await withTries(api.closed, async () =>
      (await hasGiteaCaughtUp()) || (await readPull(ask, address)).head.sha !== head
        ? { value: null }
        : { fault: 'Gitea has not yet worked out the diff of this push.', retryAfterMs: 2_000 },
    );
    const reply = await ask({ repo, path: `/pulls/${number}.diff`, maxBytes: MAX_DIFF_BYTES });
    // Its list of files has no patches, so each is then named as not reviewed.
    if (reply.isTooLarge) return listFiles(ask, address, pull);
    try {
      const files = parseDiff(reply.text);
      const unlisted = Math.max(0, files.length - MAX_FILES);
      return { title: pull.title, files: files.slice(0, MAX_FILES), unlisted };
    } catch (error) {
      throw error instanceof DiffError ? new Refusal(error.message) : error;
    }
  }

  const pullNow = (): Promise<WholePull> => (opened ??= readPull(ask, address));

  return {
    async list() {
      const pull = await pullNow();
      if (pull.head.sha !== head) return 'moved';
      const listing = await (type === 'gitea' ? giteaListing(pull) : listFiles(ask, address, pull));
      // Neither forge pins the list to a commit.
      return (await readPull(ask, address)).head.sha === head ? listing : 'moved';
    },
    async read(path, at) {
      const encoded = path.toWellFormed().split('/').map(encodeURIComponent).join('/');
      // Such a file may exist, so it must count as unread and not as absent.
      if (!isAddressable(encoded)) return 'too large';
      const ref = at === 'head' ? head : (await pullNow()).base.sha;
      try {
        const { isTooLarge, headers, bytes } = await ask({
          repo,
          path: `/${type === 'gitea' ? 'raw' : 'contents'}/${encoded}?ref=${ref}`,
          accept: 'application/vnd.github.raw+json',
          maxBytes: MAX_FILE_BYTES,
        });
        // GitHub describes a folder or a submodule in JSON, whatever was asked for.
        if (type === 'github' && headers?.['content-type']?.startsWith('application/json'))
          return undefined;
        return isTooLarge ? 'too large' : bytes;
      } catch (error) {
        if (isDeclined(error, 404)) return undefined;
        if (isDeclined(error, 403, 422) && /too.large/i.test(error.message)) return 'too large';
        throw error;
      }
    },
    archive: () =>
      api.download(repo, type === 'gitea' ? `/archive/${head}.tar.gz` : `/tarball/${head}`),
  };
}
