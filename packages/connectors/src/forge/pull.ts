import { z } from 'zod';
import { commitId } from './settings.ts';
import { get, timeMs, user, type Ask } from './ask.ts';

/** A pull request, as both forges give it in replies and in events. */
export const pull = z.object({
  number: z.int().min(1),
  title: z.string().default(''),
  state: z.enum(['open', 'closed']),
  draft: z.boolean().default(false),
  head: z.object({ sha: commitId }),
  updated_at: timeMs.optional(),
  user,
});

export type Pull = z.output<typeof pull>;

const count = z.number().nullish();
const wholePull = pull.extend({
  base: z.object({ sha: commitId }),
  changed_files: count,
  additions: count,
  deletions: count,
});

export type WholePull = z.output<typeof wholePull>;

export interface PullAddress {
  readonly repo: string;
  readonly number: number;
}

export const readPull = (ask: Ask, { repo, number }: PullAddress): Promise<WholePull> =>
  get(ask, { repo, path: `/pulls/${number}` }, wholePull);
