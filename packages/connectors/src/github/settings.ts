import { httpUrl, mistake } from '@interlock/config';
import { z } from 'zod';
import { keysOf, type Definition } from '../definition.ts';
import { forge, forgeKeys } from '../forge/settings.ts';

const app = z.strictObject({
  id: z
    .union([z.int().min(1).transform(String), z.string().min(1)], {
      error: "Write the App's id or its client id.",
    })
    .describe("The App's id or client id."),
  private_key: z.string().min(1).describe('PEM, PEM with `\\n` for line breaks, or base64.'),
});

export const github = {
  ...forge,
  settings: keysOf('github', 'Pull requests on [GitHub](forges.md).', {
    url: httpUrl.default('https://api.github.com').describe("The forge's address, or its API's."),
    app: app.optional().describe('A GitHub App, in place of `token`.'),
    ...forgeKeys,
  }).superRefine(({ app, token }, context) => {
    if (app === undefined || token === undefined) return;
    mistake(context, 'It has both a token and an app.', 'Remove one of them.', ['token']);
  }),
} satisfies Definition;
