import { z } from '@interlock/sdk';

export const options = z.object({
  arg: z.string().min(1).default('query'),
  tables: z.array(z.string().min(1)).optional(),
  functions: z.array(z.string().min(1)).default([]),
  require_limit: z.boolean().default(false),
  max_limit: z.int().positive().optional(),
  allow_star: z.boolean().default(false),
});

export type SqlOptions = z.infer<typeof options>;
