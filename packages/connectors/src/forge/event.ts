import { createHash } from 'node:crypto';
import { z } from 'zod';
import { repoName } from './settings.ts';
import { isObject } from '../http/json.ts';
import { WebhookError } from '../webhooks/port.ts';
import { user } from './ask.ts';
import type { Payload } from './delivery.ts';
import type { Forge } from './forge.ts';
import { pull } from './pull.ts';

/** `synchronized` is Gitea's spelling. */
const USUAL = ['opened', 'synchronize', 'synchronized', 'reopened', 'ready_for_review'];

const lenient = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  schema.optional().catch(undefined);

const event = z.object({
  action: lenient(z.string()),
  before: lenient(z.string()),
  sender: lenient(user),
  repository: lenient(z.object({ full_name: repoName })),
  pull_request: lenient(pull),
  issue: lenient(z.object({ number: z.int() })),
  changes: lenient(
    z.object({
      title: lenient(z.object({ from: z.string() })),
      // The base branch, as GitHub and as Gitea call it.
      base: lenient(z.object({})),
      ref: lenient(z.object({})),
    }),
  ),
});

export type Event = z.output<typeof event> & {
  /** It puts a head up for review, unless the pull request is closed or a draft. */
  readonly isCall: boolean;
};

/** The header that names the event is unsigned, so only the body counts. */
export function eventIn(payload: Payload, forge: Forge): Event {
  const found = event.parse(payload);
  const { title, base, ref } = found.changes ?? {};
  const isMadeReady = forge.isDraftTitle(title?.from ?? '');
  // Against another base the same head is another diff, for which its check must not stand.
  const isRetargeted = (base ?? ref) !== undefined;
  const isCall =
    Boolean(payload.pull_request) &&
    !payload.issue &&
    (USUAL.includes(found.action ?? '') ||
      (found.action === 'edited' && (isMadeReady || isRetargeted)));
  if (isCall && (found.pull_request === undefined || found.repository === undefined)) {
    throw new WebhookError(
      'BAD_EVENT',
      'The event lacks its repository, or the number, state or head of its pull request.',
    );
  }
  return { ...found, isCall };
}

/** The same for a delivery and for its copy in the log, whose keys are in another order. */
export function hashFor(payload: Payload): string {
  const text = JSON.stringify(payload, (_, value: unknown) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}
