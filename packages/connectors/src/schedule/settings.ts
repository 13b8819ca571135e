import { mistake } from '@interlock/config';
import { Cron } from 'croner';
import { z } from 'zod';
import { input, keysOf, type Definition } from '../definition.ts';

const CRON_FIX = 'Write minute, hour, day, month and weekday, such as "0 9 * * MON-FRI".';

/** The gateway keeps the clock, so this folder has no connector.ts. */
export const schedule = {
  settings: keysOf('schedule', 'A task [by the clock](connections.md#schedule).', {
    cron: z
      .string({ error: 'Write a cron line in quotes, such as "0 9 * * MON-FRI".' })
      .describe('Minute, hour, day, month and weekday. A sixth field, in front, is seconds.'),
    timezone: z.string().default('UTC').describe('Such as `Europe/Berlin`.'),
    scene: z.string().optional().describe('The scene of every task. Left out, tasks are routed.'),
    input,
  }).superRefine(({ cron, timezone }, context) => {
    if (!succeeds(() => new Intl.DateTimeFormat('en', { timeZone: timezone }))) {
      const fix = 'Write one such as Europe/Berlin.';
      mistake(context, `"${timezone}" is not a time zone.`, fix, ['timezone']);
    } else if (!succeeds(() => new Cron(cron, { timezone }).nextRun())) {
      mistake(context, `"${cron}" names no time to come.`, CRON_FIX, ['cron']);
    }
  }),
} satisfies Definition;

function succeeds(work: () => unknown): boolean {
  try {
    return work() !== null;
  } catch {
    return false;
  }
}
