import { listingIn, RebuildError, verified } from '@interlock/connectors/attachments';
import type { Listing, Rebuild, ResultFile } from '@interlock/connectors/attachments';
import type { Task } from '@interlock/wire';
import { ApiError } from './api-error.ts';
import type { Allowance } from './allowance.ts';
import { createQuota } from './quota.ts';

/** The files that a task's result lists. They are made again from its plan. */
export interface Files {
  get(task: Task, name: string, done: AbortSignal): Promise<ResultFile>;
  /** Why they no longer come out as recorded. Undefined if they do, or there are none. */
  flawIn(task: Task, done: AbortSignal): Promise<string | undefined>;
}

const listingOf = ({ resultJson }: Task): Listing | undefined =>
  listingIn(JSON.parse(resultJson || 'null'));

export function createFiles(rebuild: Rebuild, { limits, takeBytes }: Allowance): Files {
  const takeRebuild = createQuota(limits.rebuilds, 'files being made');

  async function make({ plan }: Listing, bytes: number, done: AbortSignal): ReturnType<Rebuild> {
    // The slot is held until the work ends, which may be after its caller has gone.
    const working = new AbortController();
    takeRebuild(working.signal);
    try {
      takeBytes(done, Math.min(bytes, limits.bytesInFlight));
      return await rebuild(plan, done);
    } catch (error) {
      throw done.aborted ? new ApiError('UNAVAILABLE', 'The request was given up.') : error;
    } finally {
      working.abort();
    }
  }

  return {
    async get(task, name, done) {
      const listing = listingOf(task);
      const recorded = listing?.files.find((each) => each.name === name);
      if (listing === undefined || recorded === undefined) {
        const names = listing?.files.map((each) => each.name).join(', ');
        const has = names ? `It has ${names}.` : 'It has no files.';
        const asked = JSON.stringify(name.slice(0, 200));
        throw new ApiError('FILE_NOT_FOUND', `The task has no file ${asked}. ${has}`);
      }
      return verified(await make(listing, recorded.bytes, done), recorded);
    },

    async flawIn(task, done) {
      const listing = listingOf(task);
      if (listing === undefined) return undefined;
      try {
        const bytes = listing.files.reduce((sum, each) => sum + each.bytes, 0);
        const made = await make(listing, bytes, done);
        for (const recorded of listing.files) verified(made, recorded);
        return undefined;
      } catch (error) {
        if (error instanceof RebuildError) return error.message;
        throw error;
      }
    },
  };
}
