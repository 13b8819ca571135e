import { failed, ok, type Finding } from '@interlock/base/finding';
import type { Link } from '../link.ts';
import type { Connector } from '../port.ts';
import { openSources } from '../reads/index.ts';
import type { Settings } from '../settings.ts';

/** It has no named reads, since a scene's `sql` is a form of fact of its own. */
export const connector: Connector<Settings<'postgres'>> = {
  probe: (link, runs) =>
    runs('context', 'committer')
      ? { settings: link.settings, run: () => examine(link) }
      : undefined,
};

async function examine({ name, settings, env }: Link<Settings<'postgres'>>): Promise<Finding> {
  const sources = openSources({ [name]: settings }, env);
  try {
    await sources.query(name, 'SELECT 1', []);
    return ok('Logged in, and ran a read-only query.');
  } catch (error) {
    if (!(error instanceof Error) || !error.message.includes('PostgreSQL says')) throw error;
    return failed(`${error.message} Check the user, password and database in its url.`);
  } finally {
    await sources.close();
  }
}
