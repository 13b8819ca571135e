import { loadRecords, type LoadOptions } from '@interlock/jobs/load';
import { assertCollection } from '@interlock/runner';
import { loadSite } from '@interlock/project/site';
import { terminal, print, type CommonOptions, type ExitCode } from '../terminal.ts';

export async function load(
  collection: string,
  file: string,
  options: LoadOptions & CommonOptions,
): Promise<ExitCode> {
  assertCollection(collection);
  const totals = await loadRecords(loadSite(options.project, terminal), collection, file, options);
  const counts = Object.entries(totals).map(([what, n]) => `${n.toLocaleString('en')} ${what}`);
  await print(
    options.json === true
      ? JSON.stringify({ collection, ...totals })
      : `${collection}: ${counts.join(', ')}.`,
  );
  return totals.failed === 0 ? 0 : 1;
}
