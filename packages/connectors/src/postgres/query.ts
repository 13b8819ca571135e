import { setMaxListeners } from 'node:events';
import { resolveSettings } from '@interlock/config';
import pg from 'pg';
import { MIB } from '@interlock/base/sizes';
import type { Link } from '../link.ts';
import { misconfigured } from '../http/address.ts';
import { Refusal } from '../http/connections.ts';
import type { Settings } from '../settings.ts';
import type { Json } from '../http/json.ts';
import { quoteWithout, variablesIn, wordsOf } from '../http/quote.ts';
import { readValue } from './values.ts';
import { withTries, type Tried } from '../reads/tries.ts';

const POOL_SIZE = 4;
const MAX_ROWS = 1_000;
const MAX_RESULT_BYTES = MIB;
const CONNECT_TIMEOUT_MS = 6_000;
/** Lets the server's own timeout speak first. */
const GRACE_MS = 500;
/** SQLSTATEs of a lost connection, a conflict, too many clients, and a server that is restarting. */
const PASSING = /^(080|40|53300|57P0)/;

export interface Postgres {
  query(sql: string, params: readonly unknown[]): Promise<Json[]>;
  close(): Promise<void>;
}

export function openPostgres({ name, settings: given, env }: Link<Settings<'postgres'>>): Postgres {
  const { url } = resolveSettings(`connections.${name}`, given, env);
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
    throw misconfigured(name, 'url', 'is not a URL. Write one such as postgres://reader@db/shop.');
  }
  const { username, password, searchParams } = new URL(url);
  const secrets = [username, password, ...searchParams.getAll('password')];
  const quote = quoteWithout([...secrets, ...variablesIn(given, env)]);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const pool = new pg.Pool({
    connectionString: url,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    fallback_application_name: 'interlock',
    allowExitOnIdle: true,
    types: { getTypeParser: () => String },
  });
  // The pool drops a broken connection by itself, and a query in flight hears of it too.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  async function once(
    sql: string,
    params: readonly unknown[],
    endByMs: number,
  ): Promise<Tried<Json[]>> {
    try {
      const client = await pool.connect();
      const timeoutMs = Math.ceil(
        Math.max(1, Math.min(given.timeout, endByMs - performance.now())),
      );
      return {
        value: await guarded(client, timeoutMs, () => select(client, sql, params, timeoutMs)),
      };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const words = quote(wordsOf(error));
      if (!(error instanceof pg.DatabaseError)) {
        return { fault: `The query failed (${words}). Check the url and the server.` };
      }
      const { code = '' } = error;
      const fault = `PostgreSQL says: ${words} (${code}).`;
      if (PASSING.test(code)) return { fault };
      throw new Refusal(fault);
    }
  }

  return {
    query: (sql, params) => withTries(closing.signal, ({ endByMs }) => once(sql, params, endByMs)),
    async close() {
      closing.abort();
      await pool.end();
    },
  };
}

/** Cuts a connection that falls silent or sends too much. Only one that served well is used again. */
async function guarded<T>(
  client: pg.PoolClient,
  timeoutMs: number,
  work: () => Promise<T>,
): Promise<T> {
  const { stream } = client.connection;
  let bytes = 0;
  const count = (chunk: Buffer): void => {
    if ((bytes += chunk.length) <= MAX_RESULT_BYTES) return;
    stream.destroy(new Refusal('The rows are larger than 1 MiB. Select fewer columns or rows.'));
  };
  stream.on('data', count);
  const silence = new Error(`no reply within ${timeoutMs} ms`);
  const timer = setTimeout(() => stream.destroy(silence), timeoutMs + GRACE_MS);
  let isSpoilt = true;
  try {
    const result = await work();
    isSpoilt = false;
    return result;
  } finally {
    clearTimeout(timer);
    stream.off('data', count);
    client.release(isSpoilt);
  }
}

async function select(
  client: pg.PoolClient,
  sql: string,
  params: readonly unknown[],
  timeoutMs: number,
): Promise<Json[]> {
  await client.query(
    `BEGIN READ ONLY; SET LOCAL statement_timeout = ${timeoutMs}; SET LOCAL TimeZone = 'UTC';
     SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'iso_8601'`,
  );
  // A cursor takes only a query, and the extended protocol only one statement.
  const declare = {
    text: `DECLARE interlock NO SCROLL CURSOR FOR ${sql}`,
    values: [...params],
    queryMode: 'extended',
  };
  await client.query(declare);
  const { fields, rows } = await client.query<(string | null)[]>({
    text: `FETCH ${MAX_ROWS + 1} FROM interlock`,
    rowMode: 'array',
  });
  await client.query('ROLLBACK');

  if (rows.length > MAX_ROWS) {
    throw new Refusal('The query gives more than 1,000 rows. Narrow it, or add a LIMIT.');
  }
  const twin = fields.find(({ name }, at) => fields.findIndex((each) => each.name === name) < at);
  if (twin) throw new Refusal(`Two columns are named "${twin.name}". Rename one with AS.`);
  return rows.map((row) =>
    Object.fromEntries(
      fields.map(({ name, dataTypeID }, at) => [name, readValue(dataTypeID, row[at] ?? null)]),
    ),
  );
}
