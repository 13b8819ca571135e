import { sha256 } from '@interlock/base/hash';
import { z } from '@interlock/sdk';

export const MAX_COMMENTS = 200;

export const commentSchema = z.strictObject({
  path: z.string().min(1),
  /** In the head's file. The last line, if there is a `start_line`. */
  line: z.int().min(1),
  start_line: z.int().min(1).optional(),
  /** The text of those lines. */
  quote: z.string(),
  rule: z.string().min(1),
  body: z.string().min(1),
  /** Replaces those lines. */
  fix: z.string().optional(),
});

export const unreviewedSchema = z.strictObject({ path: z.string(), why: z.string() });

export const reviewSchema = z.strictObject({
  verdict: z.enum(['pass', 'fail', 'incomplete']),
  summary: z.string(),
  comments: z.array(commentSchema).max(MAX_COMMENTS),
  unreviewed: z.array(unreviewedSchema),
  /** What follows a note's first line is a program's output. */
  notes: z.array(z.string()),
});

export type Review = z.output<typeof reviewSchema>;
export type ReviewComment = z.output<typeof commentSchema>;
export type Unreviewed = z.output<typeof unreviewedSchema>;

export const squeezed = (code: string): string => code.replace(/\s+/g, ' ').trim();

/** The same for a finding that was reworded, moved or indented anew. */
export function fingerprintOf(comment: Pick<ReviewComment, 'path' | 'rule' | 'quote'>): string {
  const rule = squeezed(comment.rule.toLowerCase().replace(/[-_]/g, ' '));
  return hashFor(JSON.stringify([comment.path, rule, squeezed(comment.quote)]));
}

export const hashFor = (text: string): string => sha256(text, 32);
