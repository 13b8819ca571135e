import { ok, warning, type Finding } from '@interlock/base/finding';
import { z } from 'zod';
import { Refusal } from '../http/connections.ts';
import type { Site } from './address.ts';
import { openApi, whoAmI } from './api.ts';
import { isDeclined } from './faults.ts';
import { get, isSameLogin } from './ask.ts';

const EXAMINED_REPOS = 10;

/** Logs in and reads, with no effect. Throws a `Refusal` that says what is wrong. */
export async function examine(site: Site, isGateway: boolean): Promise<Finding> {
  const { repos = [], bot } = site.settings;
  const api = await openApi(site);
  const ask = api.patiently;
  try {
    const login = await api.login(ask);
    if (bot !== undefined) {
      const actual = await whoAmI(ask, api.isApp).catch((error: unknown) => {
        // The token of a GitHub Actions job may not ask.
        if (isDeclined(error, 403)) return login;
        throw error;
      });
      if (!isSameLogin(actual, login))
        throw new Refusal(
          `It posts as ${actual}, so it would not know its own posts. Correct bot.`,
        );
    }
    const examined = repos.slice(0, EXAMINED_REPOS);
    for (const repo of examined) {
      await get(ask, { repo, path: '/pulls?per_page=1&limit=1' }, z.array(z.unknown())).catch(
        (error: unknown) => {
          throw error instanceof Refusal ? new Refusal(`${repo}: ${error.message}`) : error;
        },
      );
    }
    const isDeaf = isGateway && site.settings.webhook_secret === undefined;
    const words = [
      `Logged in as ${login}.`,
      examined.length > 0 && `May read the pull requests of ${examined.join(', ')}.`,
      'The right to post is not tested.',
      examined.length === 0 && !api.isApp && 'With no repos, missed events are not fetched.',
      isDeaf && 'It takes no webhooks. Add webhook_secret.',
    ];
    return (isDeaf ? warning : ok)(words.filter(Boolean).join(' '));
  } finally {
    await api.close();
  }
}
