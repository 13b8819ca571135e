import { MIB } from '@interlock/base/sizes';
import { DiffError, parseDiff, type Listing } from '@interlock/review';
import { z } from 'zod';
import { get } from '../forge/ask.ts';
import { listFiles, MAX_FILES } from '../forge/files.ts';
import type { Reading } from '../forge/forge.ts';
import { readPull, type PullAddress, type WholePull } from '../forge/pull.ts';
import { Refusal } from '../http/connections.ts';
import { withTries } from '../reads/tries.ts';

const MAX_DIFF_BYTES = 32 * MIB;

const refs = z.array(z.object({ ref: z.string(), object: z.object({ sha: z.string() }) }));

export async function listChange(
  api: Reading,
  address: PullAddress,
  pull: WholePull,
): Promise<Listing> {
  const { repo, number } = address;
  const [ask, head] = [api.patiently, pull.head.sha];

  /** Gitea names a new head before it has moved the ref from which it makes the diff. */
  async function hasCaughtUp(): Promise<boolean> {
    const found = await get(
      ask,
      { repo, path: `/git/refs/pull/${number}/head` },
      refs.or(refs.element),
    );
    return [found]
      .flat()
      .some(({ ref, object }) => ref === `refs/pull/${number}/head` && object.sha === head);
  }

  await withTries(api.closed, async () =>
    (await hasCaughtUp()) || (await readPull(ask, address)).head.sha !== head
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
