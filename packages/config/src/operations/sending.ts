import { z } from 'zod';
import type { Operations } from './operation.ts';

/** Bare, so that no comma, bracket or line break can add a recipient or a header. */
export const mailAddress = z
  .string()
  .max(254)
  .regex(
    /^[\w#$&'*+/=?^`{|}~.-]+@[a-z\d]([a-z\d.-]*[a-z\d])?$/i,
    'Write one bare address, such as ana@example.com.',
  );

const plan = z.looseObject(
  {},
  { error: "Write '{{ result.plan }}', in an action that has a result." },
);

export const SENDING_WRITES = {
  'send-mail': {
    types: ['smtp'],
    params: z.strictObject({
      to: z.union([mailAddress, z.array(mailAddress).min(1).max(50)], {
        error: 'Write a bare address, such as ana@example.com, or a list of up to 50.',
      }),
      subject: z.string(),
      text: z.string().default(''),
      attach: plan.optional(),
    }),
  },
  'post-files': {
    types: ['http'],
    pathParam: 'path',
    params: z.strictObject({
      path: z.string().default(''),
      body: z.json().optional(),
      attach: plan,
    }),
  },
} satisfies Operations;
