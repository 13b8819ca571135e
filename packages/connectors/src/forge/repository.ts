import type { Repository } from '@interlock/review';
import { MIB } from '@interlock/base/sizes';
import { targetUnder } from '../http/path.ts';
import type { Api } from './api.ts';
import { isDeclined } from './faults.ts';
import { readPull, type PullAddress, type WholePull } from './pull.ts';

const MAX_FILE_BYTES = 2 * MIB;

function isAddressable(path: string): boolean {
  try {
    return targetUnder(new URL('http://forge.invalid'), path) !== '';
  } catch {
    return false;
  }
}

/** One pull request at one head. */
export function repositoryOf(api: Api, address: PullAddress & { head: string }): Repository {
  const { repo, head } = address;
  const { patiently: ask, forge } = api;
  let opened: Promise<WholePull> | undefined;

  const pullNow = (): Promise<WholePull> => (opened ??= readPull(ask, address));

  return {
    async list() {
      const pull = await pullNow();
      if (pull.head.sha !== head) return 'moved';
      const listing = await forge.listChange(api, address, pull);
      // No forge pins the list to a commit.
      return (await readPull(ask, address)).head.sha === head ? listing : 'moved';
    },
    async read(path, at) {
      const encoded = path.toWellFormed().split('/').map(encodeURIComponent).join('/');
      // Such a file may exist, so it must count as unread and not as absent.
      if (!isAddressable(encoded)) return 'too large';
      const ref = at === 'head' ? head : (await pullNow()).base.sha;
      try {
        const reply = await ask({
          repo,
          path: `${forge.filesPath}/${encoded}?ref=${ref}`,
          accept: 'application/vnd.github.raw+json',
          maxBytes: MAX_FILE_BYTES,
        });
        if (forge.isNoFile(reply)) return undefined;
        return reply.isTooLarge ? 'too large' : reply.bytes;
      } catch (error) {
        if (isDeclined(error, 404)) return undefined;
        if (isDeclined(error, 403, 422) && /too.large/i.test(error.message)) return 'too large';
        throw error;
      }
    },
    archive: () => api.download(repo, forge.archivePath(head)),
  };
}
