import { z } from 'zod';
import type { Operations } from './operation.ts';

const ID_FIX = 'Write a Zendesk id, such as 35436.';
const id = z.union([z.int().positive().transform(String), z.string().regex(/^\d{1,16}$/, ID_FIX)], {
  error: ID_FIX,
});

// Zendesk splits a tag at a space or a comma, and stores it in lower case.
const tags = z
  .array(
    z
      .string()
      .regex(/^[\p{L}\p{M}\p{N}_:/.-]{1,80}$/u, 'Use up to 80 letters, digits and "_:/.-".')
      .toLowerCase(),
  )
  .max(100)
  .default([]);

const comment = z
  .string()
  .trim()
  .min(1)
  .refine((text) => Buffer.byteLength(text) <= 60_000, 'Keep it to 60,000 bytes at most.')
  .nullish();

const ticket = z.strictObject({
  id,
  comments: z.int().min(1).max(500).default(20),
  notes: z.boolean().default(false),
});

const updateTicket = z.strictObject({
  id,
  // Required, so that no scene answers a conversation that has moved on by leaving it out.
  last_comment_id: id.nullable(),
  add_tags: tags,
  remove_tags: tags,
  priority: z.enum(['low', 'normal', 'high', 'urgent']).nullish(),
  status: z.enum(['open', 'pending', 'hold', 'solved']).nullish(),
  group_id: id.nullish(),
  reply: comment,
  note: comment,
});

export type TicketParams = z.output<typeof ticket>;
export type UpdateTicketParams = z.output<typeof updateTicket>;

export const ZENDESK_READS = {
  ticket: { types: ['zendesk'], params: ticket },
} satisfies Operations;

export const ZENDESK_WRITES = {
  'update-ticket': { types: ['zendesk'], params: updateTicket },
} satisfies Operations;
