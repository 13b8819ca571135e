import { z } from 'zod';

const language = z.enum(['javascript', 'typescript', 'python']);

const rule = z
  .strictObject({
    id: z.string().regex(/^[\w.-]{1,64}$/, 'Use up to 64 letters, digits, ".", "-" or "_".'),
    languages: z.array(language).min(1),
    /** An ast-grep pattern, or a whole ast-grep rule. */
    pattern: z.string().min(1).optional(),
    rule: z.record(z.string(), z.json()).optional(),
    message: z.string().min(1).max(1000),
  })
  .refine(
    (each) => (each.pattern === undefined) !== (each.rule === undefined),
    'Give a rule either "pattern" or "rule".',
  );

const globs = z.array(z.string().min(1).max(500)).max(200).default([]);

const change = z.strictObject({
  repo: z.string(),
  number: z.int().min(0),
  head: z.string(),
  ignore: globs,
  standards: z.array(z.string().min(1)).max(20).default([]),
  standards_chars: z.int().min(100).max(200_000).default(3000),
  part_chars: z.int().min(1000).max(400_000).default(6000),
  max_parts: z.int().min(1).max(100).default(40),
  surrounding_lines: z.int().min(0).max(200).default(5),
  rules: z.array(rule).max(200).default([]),
  /** For a rule's id, the files in which it is not reported. */
  allow: z.record(z.string(), globs).default({}),
});

export type ChangeParams = z.output<typeof change>;

/** The read of a change to review, which the forges and `interlock diff` share. */
export const CHANGE = { params: change, isFixed: true };
