import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Sent } from '@interlock/base/connections';
import type { Api } from './api.ts';
import { Fault } from './fault.ts';
import type { Update } from './plan.ts';
import { id } from './shapes.ts';
import { MOST_AT_ONCE, showTickets, type Shown } from './tickets.ts';

/** Calls that come at about the same time share one request. */
export interface Bulk {
  show(id: string): Promise<Shown>;
  /** Resolves when Zendesk's job ends, which may be long after the try that began it. */
  send(update: Update, endByMs: number): Promise<Sent>;
}

const GATHER_MS = 250;
const FIRST_POLL_MS = 250;
const LONGEST_POLL_MS = 5_000;
const LONGEST_JOB_MS = 600_000;

const result = z.object({
  id: id.optional(),
  index: z.int().optional(),
  success: z.boolean().optional(),
  error: z.string().nullish(),
  details: z.string().nullish().catch(undefined),
});
const job = z.object({
  job_status: z.object({ id, status: z.string(), results: z.array(result).nullish() }),
});
type Job = z.output<typeof job>['job_status'];

export function createBulk(api: Api): Bulk {
  const show = gathering((ids: string[]) => showTickets(api, [...new Set(ids)]));
  const send = gathering(async (waiting: { update: Update; endByMs: number }[]) => {
    // Of two updates to one ticket, the second would fail on its stamp.
    const updates = [...new Map(waiting.map(({ update }) => [update.id, update])).values()];
    const tickets = updates.map(({ id: ticketId, fields, tags }) => ({
      id: Number(ticketId),
      ...fields,
      ...(tags.added.length > 0 && { additional_tags: tags.added }),
      ...(tags.removed.length > 0 && { remove_tags: tags.removed }),
    }));
    const endByMs = Math.min(...waiting.map((each) => each.endByMs));
    const begun = await api.call({
      path: 'tickets/update_many',
      body: { tickets },
      answer: job,
      endByMs,
    });
    return { updates, ended: await follow(api, begun.job_status) };
  });

  return {
    async show(ticketId) {
      const { tickets, atMs } = await show(ticketId);
      return { ticket: tickets.find((each) => each.id === ticketId), users: [], atMs };
    },
    async send(update, endByMs) {
      const { updates, ended } = await send({ update, endByMs });
      const at = updates.indexOf(update);
      if (at === -1) return { kind: 'again', detail: 'Another update to the ticket went first.' };
      const own = ended.results?.find((it) => (it.id ? it.id === update.id : it.index === at));
      if (own !== undefined && !own.error && own.success !== false)
        return { kind: 'delivered', detail: 'Updated in bulk.' };
      // The next try reads the ticket afresh, and so tells a clash from a ticket that has closed.
      const why = own ? `${own.error ?? ''} ${own.details ?? ''}` : `its job is ${ended.status}`;
      return { kind: 'again', detail: `The bulk update failed (${api.quote(why)}).` };
    },
  };
}

async function follow(api: Api, begun: Job): Promise<Job> {
  const untilMs = performance.now() + LONGEST_JOB_MS;
  const path = `job_statuses/${encodeURIComponent(begun.id)}`;
  let [now, pauseMs] = [begun, FIRST_POLL_MS];
  while (['queued', 'working'].includes(now.status) && performance.now() < untilMs) {
    await sleep(pauseMs, undefined, { signal: api.closed });
    pauseMs = Math.min(2 * pauseMs, LONGEST_POLL_MS);
    try {
      now = (await api.call({ path, answer: job })).job_status;
    } catch (error) {
      // The job goes on without us, so what became of it is read from the tickets.
      if (!(error instanceof Fault && error.mayPass)) return { ...now, status: 'not to be found' };
    }
  }
  return now;
}

function gathering<Item, Result>(
  run: (items: Item[]) => Promise<Result>,
): (item: Item) => Promise<Result> {
  let open: { items: Item[]; result: Promise<Result> } | undefined;
  return (item) => {
    if (open === undefined || open.items.length === MOST_AT_ONCE) {
      const items: Item[] = [];
      const result = sleep(GATHER_MS).then(() => {
        if (open?.items === items) open = undefined;
        return run(items);
      });
      open = { items, result };
    }
    open.items.push(item);
    return open.result;
  };
}
