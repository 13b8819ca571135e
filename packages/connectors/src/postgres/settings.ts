import { z } from 'zod';
import { keysOf, timeout, type Definition } from '../definition.ts';

export const postgres = {
  settings: keysOf('postgres', 'A [PostgreSQL database](connections.md#postgres) to read.', {
    url: z
      .string()
      .regex(/^postgres(ql)?:\/\/|\$\{/, 'Write a whole URL, such as postgres://reader@db/shop.')
      .describe('Such as `postgres://reader@db/shop`.'),
    timeout,
  }),
} satisfies Definition;
