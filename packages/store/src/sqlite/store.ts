import type { Store } from '../port.ts';
import { searchWith } from '../search.ts';
import { sqliteCells } from './cells.ts';
import { assertSound, assertUndamaged, noteSound, pairWithLog } from './damage.ts';
import { openDatabase, promised, query, scrub } from './database.ts';
import { sqliteDigests } from './digests.ts';
import { sqliteJournals } from './journals.ts';
import { sqliteLeads } from './leads.ts';
import { sqliteParked } from './parked.ts';
import { sqliteRecords } from './records.ts';
import { sqliteScenes } from './scenes.ts';

const MAX_CACHED_JOURNALS = 10_000;

export interface SqliteOptions {
  /** The engine keeps running and lately stopped journals in memory. */
  readonly isEngine?: boolean;
  /** Looks for damage first, if anything has touched the file since it was last closed this way. */
  readonly isChecked?: boolean;
}

/** Any process may open the store and write to it. */
export function openSqliteStore(file: string, options: SqliteOptions = {}): Store {
  const { isEngine = false, isChecked = false } = options;
  if (isChecked) assertSound(file);
  const db = openDatabase(file);
  if (isChecked && isEngine) pairWithLog(db);
  const records = sqliteRecords(db);
  const { group, keepStopped, ...journals } = sqliteJournals(
    db,
    records,
    isEngine ? MAX_CACHED_JOURNALS : 0,
  );
  const digests = sqliteDigests(db, group);
  const settle = query<[string]>(
    db,
    'INSERT INTO settings VALUES (?, ?) ON CONFLICT DO UPDATE SET value = value RETURNING value',
  );
  return {
    journals: { ...journals, search: searchWith(sqliteLeads(db), journals) },
    digests: {
      ...digests,
      due(limit) {
        // A process that makes no digests, such as `run`, has no use for stopped journals.
        keepStopped();
        return digests.due(limit);
      },
    },
    settle: (name, value) => promised(() => settle(name, value)[0]?.[0] ?? value),
    ping: () =>
      promised(() => {
        assertUndamaged(db);
        db.exec('SELECT 1');
      }),
    compact: () =>
      promised(() => {
        db.exec('VACUUM');
        scrub(db);
      }),
    records,
    cells: sqliteCells(db, group),
    scenes: sqliteScenes(db),
    parked: sqliteParked(db),
    close: () =>
      promised(() => {
        group.flush();
        if (isChecked) noteSound(db, file);
        db.close();
      }),
  };
}
