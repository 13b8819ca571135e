import { withLifetime } from '@interlock/base/lifetime';
import { openTelemetry } from '@interlock/engine/telemetry';
import { loadSite } from '@interlock/project/site';
import { chosen, chosenServices } from '@interlock/engine/serve/chosen';
import { greeting, servedJson } from '../serve/greeting.ts';
import { startLogs } from '../serve/logs.ts';
import { SANDBOX, SERVICES } from '@interlock/engine/serve/names';
import { startServing } from '@interlock/engine/serve/start';
import {
  untilSignal,
  terminal,
  print,
  say,
  type CommonOptions,
  type ExitCode,
} from '../terminal.ts';
import { UsageError } from '@interlock/base/usage-error';

interface ServeOptions {
  readonly host: string;
  readonly port?: number;
  readonly model?: readonly string[];
}

export async function serve(
  names: readonly string[],
  options: ServeOptions & CommonOptions,
): Promise<ExitCode> {
  const site = loadSite(options.project, terminal);
  if (names.includes(SANDBOX))
    return (await import('../serve/sandbox.ts')).serveSandboxAlone(site, names, options);
  const services = chosenServices(site, names);
  const models = chosen('model', options.model ?? [], Object.keys(site.config.models));
  if (
    site.config.bus === undefined &&
    (services.length < SERVICES.length || options.model !== undefined)
  ) {
    throw new UsageError(
      'Services run apart only in a cluster. Add bus and store to interlock.yaml, or name none.',
    );
  }

  const name = ['interlock', ...(services.length < SERVICES.length ? services : [])].join('-');
  await startLogs(name);
  await withLifetime(async (life) => {
    // A handler that outlived the drain is redelivered elsewhere, and must not keep this process up.
    life.onClose('locks', () => setTimeout(() => process.exit(), 200).unref());
    const stopped = untilSignal(life);
    await openTelemetry(life, terminal, name, { isScraped: true });
    const served = await Promise.race([
      startServing(life, site, { ...options, services, models }),
      stopped,
    ]);
    if (served === undefined) return;
    await print(options.json === true ? servedJson(services, served) : greeting(services, served));
    await stopped;
    say('Stopping.');
  });
  return 0;
}
