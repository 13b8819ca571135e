import type { Link } from '../link.ts';
import { ticketParams, type TicketParams, type ZendeskConnection } from './settings.ts';
import { Refusal } from '../http/connections.ts';
import type { Json } from '../http/json.ts';
import type { Reader } from '../port.ts';
import { paramsOf } from '../params.ts';
import { openApi, patiently, SCOPES, type Api } from './api.ts';
import { clipped, isCustomer, type Comment, type User } from './shapes.ts';
import { listComments, showTicket } from './tickets.ts';

const MAX_PAGES = 10;
/** At three bytes a character, the fact stays below the 1 MiB that any read may give. */
const MAX_CONVERSATION_CHARS = 200_000;

// A type, since an interface is not `Json`.
type Said = {
  id: string;
  by: 'customer' | 'staff' | 'bot';
  public: boolean;
  at: string;
  text: string;
  attachments: string[];
};

export async function openZendeskReader(link: Link<ZendeskConnection>): Promise<Reader> {
  const api = await openApi(link, SCOPES.read);
  return {
    async read(operation, given) {
      if (operation !== 'ticket') throw new Refusal(`Zendesk has no read "${operation}".`);
      const params = paramsOf(ticketParams, given);
      return patiently(api, (endByMs) => readTicket(api, params, endByMs));
    },
    close: () => api.close(),
  };
}

/** It leaves out `updated_at`, which every trigger and timer moves: a difference costs a new round. */
async function readTicket(api: Api, params: TicketParams, endByMs: number): Promise<Json> {
  const { ticket, users } = await showTicket(api, params.id, endByMs);
  if (ticket === undefined) return null;
  const { said, hasEarlier } = await readConversation(api, params, endByMs);
  const { id, subject, status, priority, group_id, assignee_id, requester_id } = ticket;
  const requester = users.find((each) => each.id === requester_id);
  return {
    id,
    subject,
    status,
    priority,
    tags: ticket.tags.toSorted(),
    group_id,
    assignee_id,
    channel: ticket.via?.channel ?? null,
    requester: { id: requester_id, name: requester?.name ?? null, email: requester?.email ?? null },
    has_earlier_comments: hasEarlier,
    comments: said.toReversed(),
    last_comment_id: said[0]?.id ?? null,
  };
}

async function readConversation(
  api: Api,
  { id, comments: most, notes }: TicketParams,
  endByMs: number,
): Promise<{ said: Said[]; hasEarlier: boolean }> {
  const bot = await api.me(endByMs);
  const said: Said[] = [];
  let [chars, cursor]: [number, string?] = [0];
  for (let count = 0; count < MAX_PAGES; count++) {
    const page = await listComments(api, id, endByMs, cursor);
    for (const comment of page.comments.filter((each) => each.public || notes)) {
      const next = saidOf(comment, page.users, bot);
      chars += JSON.stringify(next).length;
      if (said.length === most || chars > MAX_CONVERSATION_CHARS) return { said, hasEarlier: true };
      said.push(next);
    }
    cursor = page.cursor;
    if (cursor === undefined) break;
  }
  return { said, hasEarlier: cursor !== undefined };
}

function saidOf(comment: Comment, users: readonly User[], bot: User): Said {
  const { id, author_id: author, body } = comment;
  const byPerson = isCustomer(users.find((each) => each.id === author)) ? 'customer' : 'staff';
  return {
    id,
    by: author === bot.id ? 'bot' : byPerson,
    public: comment.public,
    at: comment.created_at,
    text: clipped(body),
    attachments: comment.attachments.map(({ file_name }) => file_name),
  };
}
