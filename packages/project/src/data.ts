import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import {
  DataError,
  describe,
  importData,
  tableStoreIn,
  type Description,
  type TableStore,
  type Source,
} from '@interlock/analyst';
import type { Problem } from '@interlock/config';
import { asText, parseObject, type Scene, type SceneFile } from '@interlock/scene';
import type { Store } from '@interlock/store';
import { canKeepState, statePaths } from './files.ts';
import type { Site } from './site.ts';

type Place = Pick<Site, 'root' | 'isInMemory'>;

let spare: string | undefined;

/** Where this process keeps copies of tables. A read-only project gets a folder that goes with the process. */
function tablesFolder({ root, isInMemory }: Place): string {
  if (!isInMemory && canKeepState(root)) {
    const { tables } = statePaths(root);
    mkdirSync(tables, { recursive: true });
    return tables;
  }
  if (spare === undefined) {
    const made = (spare = mkdtempSync(join(tmpdir(), 'interlock-tables-')));
    process.once('exit', () => rmSync(made, { recursive: true, force: true }));
  }
  return spare;
}

export const tableStoreOf = (site: Place, store: Store): TableStore =>
  tableStoreIn(store, () => tablesFolder(site));

/** Throws a `DataError`. */
export async function readData(
  site: Place & Pick<Site, 'host'>,
  sources: readonly Source[],
  onNote: (text: string) => void,
): Promise<Description> {
  const onRead = (path: string): void => site.host.progress(() => `Reading ${basename(path)}`);
  return describe(await importData(sources, tablesFolder(site), { onNote, onRead }));
}

/** Before the scenes, so that no task meets a scene whose tables are not there. */
export async function publishData(
  site: Place,
  store: Store,
  scenes: readonly Pick<Scene, 'source'>[],
): Promise<void> {
  for (const { source } of scenes.filter((each) => each.source.dataJson !== ''))
    await tableStoreOf(site, store).publish(asText(parseObject(source.dataJson).id ?? ''));
}

/** A scene's fact `data`, as JSON. It is empty for a scene with no tables, or with a problem in them. */
export async function dataOf(
  site: Pick<Site, 'root' | 'host'>,
  folder: string,
  { definition, yaml }: SceneFile,
  problems: Problem[],
): Promise<string> {
  if (definition.data === undefined) return '';
  const report = (severity: Problem['severity'], message: string, fix: string): void => {
    problems.push({ file: yaml.file, line: yaml.lineOf(['data']), severity, message, fix });
  };
  const sources = definition.data.map((each) => ({ ...each, path: resolve(folder, each.path) }));
  try {
    return JSON.stringify(
      await readData(site, sources, (note) => report('warning', note, 'Check that this is right.')),
    );
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    report('error', 'The data cannot be used.', error.message);
    return '';
  }
}
