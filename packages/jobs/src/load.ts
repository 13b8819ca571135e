import type { FileOptions } from '@interlock/rows';
import { basename } from 'node:path';
import { declareCollections } from '@interlock/runner';
import { canonicalJson, parseObject } from '@interlock/scene';
import type { Records } from '@interlock/store';
import { withLifetime } from '@interlock/base/lifetime';
import { openStorage } from '@interlock/engine/stores';
import { recordsIn, type Fail, type Loading } from '@interlock/project/records';
import { recordNamesIn } from '@interlock/project/names';
import type { Site } from '@interlock/project/site';
import { count } from '@interlock/base/words';

export interface LoadOptions extends FileOptions {
  readonly key: string;
  readonly replace?: boolean;
}

const BATCH = 1_000;
const BATCH_CHARACTERS = 8 * 1_048_576;

export async function loadRecords(
  site: Site,
  collection: string,
  file: string,
  options: LoadOptions,
): Promise<Record<'added' | 'replaced' | 'unchanged' | 'failed', number>> {
  const { say, progress } = site.host;
  const knownNames = recordNamesIn(site.root);
  const totals = { added: 0, replaced: 0, unchanged: 0, failed: 0 };
  const fail: Fail = (line, problem) => {
    totals.failed += 1;
    say(`${file === '-' ? 'stdin' : basename(file)}:${line}: ${problem}`);
  };

  async function write(records: Records, batch: readonly Loading[]): Promise<void> {
    const replace = options.replace === true;
    const stored = await records.get(
      collection,
      batch.map(({ key }) => key),
    );
    const changes: Loading[] = [];
    for (const [at, record] of batch.entries()) {
      const change = changeOf(stored[at], record.json);
      if (change === 'replaced' && !replace) {
        fail(
          record.line,
          `The record "${record.key}" already exists with other values. Pass --replace to change it.`,
        );
        continue;
      }
      totals[change] += 1;
      if (change !== 'unchanged') changes.push(record);
    }
    await records.put(collection, changes, { replace });
    progress(() => `${count(totals.added + totals.replaced + totals.unchanged, 'record')} read`);
  }

  await withLifetime(async (life) => {
    const { store } = await openStorage(life, site);
    let batch: Loading[] = [];
    let characters = 0;
    for await (const record of recordsIn(file, { ...options, knownNames, onNote: say }, fail)) {
      characters += record.json.length;
      if (batch.push(record) < BATCH && characters < BATCH_CHARACTERS) continue;
      await write(store.records, batch);
      [batch, characters] = [[], 0];
    }
    await write(store.records, batch);
    // A file with no rows says that the collection is rightly empty. One of bad rows does not.
    if (totals.failed === 0) await declareCollections(store.records, [collection]);
  });

  return totals;
}

function changeOf(before: string | undefined, after: string): 'added' | 'unchanged' | 'replaced' {
  if (before === undefined) return 'added';
  return canonicalJson(parseObject(before)) === canonicalJson(parseObject(after))
    ? 'unchanged'
    : 'replaced';
}
