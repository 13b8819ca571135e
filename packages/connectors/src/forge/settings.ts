// What the forges have in common. Each is registered from a folder of its own.
import { CHANGE, rate } from '@interlock/config';
import { z } from 'zod';
import { intake, optionalText, timeout, webhookSecret, type Definition } from '../definition.ts';

/** It becomes two segments of a path, so it can hold nothing that a server would resolve. */
export const repoName = z
  .string()
  .regex(/^\w[\w.-]{0,99}\/(?!\.+$)[\w.-]{1,100}$/, 'Write owner/name, such as acme/shop.');

export const commitId = z
  .string()
  .regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/, "Write the commit's whole id, in lower case.");

export const forgeKeys = {
  token: optionalText.describe("The bot's token."),
  webhook_secret: webhookSecret,
  repos: z
    .array(repoName)
    .min(1)
    .max(500)
    .optional()
    .describe('As `OWNER/NAME`. No other is taken, read or written to.'),
  bot: optionalText.describe('The login that it posts as. Set it if the token may not ask.'),
  rate_limit: rate.optional().describe('Calls by one process.'),
  timeout,
  ...intake,
};

export type ForgeSettings = z.output<z.ZodObject<typeof forgeKeys>> & {
  readonly url: string;
  readonly app?: { readonly id: string; readonly private_key: string } | undefined;
};

const pull = z.strictObject({ repo: repoName, number: z.int().min(1) });
const verdict = { head: commitId, review: z.looseObject({}) };
const checkName = z.string().min(1).max(100).default('Interlock');

export const forge = {
  reads: { 'pull-request': { params: pull }, change: CHANGE },
  writes: {
    'post-review': { params: pull.extend(verdict) },
    'post-check': { params: z.strictObject({ repo: repoName, ...verdict, name: checkName }) },
  },
  takesEvents: () => true,
  signatureHeaders: {
    'x-hub-signature-256': 'For github and gitea: "sha256=" and the hex HMAC-SHA256 of the body.',
  },
} satisfies Omit<Definition, 'settings'>;
