import { examine } from '@interlock/engine/doctor/examine';
import { hasPassed, reportOf } from '../doctor/report.ts';
import { loadSite } from '@interlock/project/site';
import { chosen, chosenServices } from '@interlock/engine/serve/chosen';
import { terminal, print, type CommonOptions, type ExitCode } from '../terminal.ts';
import { printable } from '@interlock/base/words';

interface DoctorOptions {
  readonly model?: readonly string[];
  readonly download?: boolean;
  /** In seconds. */
  readonly timeout: number;
}

export async function doctor(
  names: readonly string[],
  options: DoctorOptions & CommonOptions,
): Promise<ExitCode> {
  const site = loadSite(options.project, terminal);
  const services = chosenServices(site, names);
  const tests = await examine(site, {
    services,
    models: chosen('model', options.model ?? [], Object.keys(site.config.models)),
    mayDownload: options.download === true,
    timeoutMs: options.timeout * 1_000,
  });

  const ok = hasPassed(tests);
  await print(
    options.json === true ? JSON.stringify({ ok, services, tests }) : printable(reportOf(tests)),
  );
  return ok ? 0 : 1;
}
