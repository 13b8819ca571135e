import { kafkaAccess, topicName } from '@interlock/config';
import { z } from 'zod';
import { intake, keysOf, type Definition } from '../definition.ts';

/** The gateway reads it with the bus's own client, so this folder has no connector.ts. */
export const kafka = {
  settings: keysOf('kafka', '[Your own topic](connections.md#kafka), whose records become tasks.', {
    topic: z
      .union([topicName, z.string().includes('${')], { error: 'Name the topic to read.' })
      .describe('Interlock only reads it.'),
    ...kafkaAccess,
    brokers: kafkaAccess.brokers
      .optional()
      .describe("By default the bus's, with its `ssl` and `sasl`."),
    group: z
      .string()
      .optional()
      .describe('The consumer group. By default `interlock.connection.NAME`.'),
    from: z.enum(['earliest', 'latest']).default('earliest').describe('Where a new group starts.'),
    ...intake,
  }),
  takesEvents: () => true,
} satisfies Definition;
