import { z } from 'zod';
import { Refusal } from '../http/connections.ts';
import type { Api } from './api.ts';
import { get, id, pagesOf, timeMs, type Ask } from './ask.ts';
import { payload, type Payload } from './delivery.ts';
import { isDeclined } from './faults.ts';

const LOG = '/app/hook/deliveries';
const MAX_LOG_PAGES = 1_000;

const attempt = z.object({
  id,
  guid: z.string(),
  event: z.string(),
  delivered_at: timeMs,
  status_code: z.number().nullish(),
});

type Attempt = z.output<typeof attempt>;

/** An App's deliveries since a time that never got a 2xx, oldest first. */
export async function* failedDeliveries(
  ask: Ask,
  sinceMs: number,
  isWanted: (event: string) => boolean,
): AsyncGenerator<{ atMs: number; payload: Payload }> {
  const failed = new Map<string, Attempt>();
  const arrived = new Set<string>();
  let pages = 0;
  for await (const page of pagesOf(ask, { path: LOG }, attempt, MAX_LOG_PAGES)) {
    const recent = page.filter((each) => each.delivered_at >= sinceMs);
    for (const each of recent.filter(({ event }) => isWanted(event))) {
      if (Math.floor((each.status_code ?? 0) / 100) === 2) arrived.add(each.guid);
      else failed.set(each.guid, each);
    }
    if (recent.length < page.length || ++pages === MAX_LOG_PAGES) break;
  }
  const detail = z.object({ request: z.object({ payload: payload.nullable() }) });
  for (const each of [...failed.values()].sort((a, b) => a.delivered_at - b.delivered_at)) {
    if (arrived.has(each.guid)) continue;
    try {
      const { request } = await get(ask, { path: `${LOG}/${each.id}` }, detail);
      if (request.payload !== null) yield { atMs: each.delivered_at, payload: request.payload };
    } catch (error) {
      // It has aged out of the log since it was listed.
      if (!isDeclined(error, 404)) throw error;
    }
  }
}

const listed = z.object({
  updated_at: timeMs,
  base: z.object({ repo: payload.nullish() }).nullish(),
});

/**
 * A poll finds no events, so each pull request that changed is told as a push by its author. Closed
 * ones are among them, so that a reopening is known for one.
 */
export async function polledEvents(
  { patiently: ask, forge }: Api,
  repo: string,
  sinceMs: number,
): Promise<Payload[]> {
  const path = `/pulls?state=all&${forge.recentFirst}`;
  const events: Payload[] = [];
  try {
    for await (const page of pagesOf(ask, { repo, path }, payload)) {
      for (const pull of page) {
        const { data } = listed.safeParse(pull);
        if (data === undefined) continue;
        if (data.updated_at < sinceMs) return events;
        events.unshift({
          action: 'synchronize',
          number: pull.number ?? null,
          pull_request: pull,
          // The forge's spelling of the name is the one that its events have.
          repository: data.base?.repo ?? { full_name: repo },
          sender: pull.user ?? null,
        });
      }
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`The pull requests of ${repo} could not be listed. ${error.message}`);
  }
  return events;
}
