import { PARKED_LISTED, parkedFor, sendAgain } from '@interlock/tasks/retry';
import type { Parked } from '@interlock/wire';
import { openGuest } from '@interlock/engine/guest';
import { withLifetime } from '@interlock/base/lifetime';
import { isServed } from '@interlock/engine/locks';
import { openStorage } from '@interlock/engine/stores';
import { loadSite } from '@interlock/project/site';
import { oneLine } from '@interlock/base/words';
import { terminal, print, say, type CommonOptions, type ExitCode } from '../terminal.ts';
import { UsageError } from '@interlock/base/usage-error';

export function retry(id: string | undefined, options: CommonOptions): Promise<ExitCode> {
  const site = loadSite(options.project, terminal);
  return withLifetime(async (life): Promise<ExitCode> => {
    if (id === undefined) {
      const parked = await (await openStorage(life, site)).store.parked.list(PARKED_LISTED);
      for (const each of parked) await print(describe(each.id, each.message, options));
      if (parked.length === 0) say('No messages are parked.');
      if (parked.length === PARKED_LISTED)
        say(`These are the oldest ${PARKED_LISTED}. There may be more.`);
      return 0;
    }

    const ports = await openGuest(life, site);
    const isMessage = (await ports.store.parked.get(id)) !== undefined;
    const found = isMessage ? [id] : await parkedFor(ports.store, id);
    if (found.length === 0)
      throw new UsageError(`Nothing is parked as "${id}". Run retry with no id to see what is.`);
    for (const each of found) {
      await sendAgain(ports, each);
      await print(
        options.json === true ? JSON.stringify({ id: each, sent: true }) : `Sent ${each} again.`,
      );
    }
    if (site.config.bus === undefined && !isServed(site.root))
      say('The next `run` or `serve` takes it up.');
    return 0;
  });
}

function describe(
  id: string,
  { topic, position, key, reason, value }: Parked,
  { json }: CommonOptions,
): string {
  if (json !== true) return oneLine(`${id} ${topic} ${position} ${key}: ${reason}`);
  return JSON.stringify({
    id,
    topic,
    position,
    key,
    reason,
    value_base64: Buffer.from(value).toString('base64'),
  });
}
