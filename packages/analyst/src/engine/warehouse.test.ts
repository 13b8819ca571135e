import { existsSync, mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { defineTableFunction, defineTableOperation, z } from '@interlock/sdk';
import { openSqliteStore } from '@interlock/store';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { createAnalyst } from '../analyst.ts';
import { tableStoreIn } from '../data/table-store.ts';
import { STEP_LIMITS } from '../limits.ts';
import { openDesk } from '../testing/desk.ts';
import { openWarehouse } from './warehouse.ts';

const twice = defineTableFunction({
  name: 'twice',
  description: 'Twice.',
  sql: ({ column }) => `${column} * 2`,
});
const above = defineTableOperation({
  name: 'above',
  description: 'The rows above a floor.',
  args: z
    .object({ floor: z.number(), other: z.string() })
    .refine(({ floor }) => floor >= 0, 'Too low'),
  sql: ({ view, args, column, bind }) =>
    `SELECT *, ${bind(args.other)} AS tag FROM ${view} WHERE ${column('x')} > ${bind(args.floor)};`,
});
const raw = defineTableOperation({
  name: 'raw',
  description: 'Any SQL.',
  args: z.object({ sql: z.string() }),
  sql: ({ args }) => args.sql,
});

const desk = await openDesk(
  { 't.csv': `key,x\n${Array.from({ length: 40 }, (_, at) => `a,${at}\n`).join('')}` },
  { extensions: [twice, above, raw], limits: { rows: 1_000, memoryMb: 32 } },
);
afterAll(desk.close);
const run = (sql: string) => desk.rows(['raw', { view: 't', sql }]);
const ENDLESS = 'SELECT sum(hash(range)) FROM range(1000000000000)';
const ABOVE = { view: 't', floor: 38, other: "it's" };

function anotherWarehouse(tableStore, limits = {}) {
  const warehouse = openWarehouse(tableStore, { ...STEP_LIMITS, ...limits });
  onTestFinished(warehouse.close);
  return warehouse;
}
function shelves() {
  const [store, empty] = [openSqliteStore(':memory:'), join(desk.dir, crypto.randomUUID())];
  mkdirSync(empty);
  return [tableStoreIn(store, () => desk.folder), tableStoreIn(store, () => empty)] as const;
}

describe("a team's SQL", () => {
  it('runs as a function and as an operation', async () => {
    const apply = { function: 'twice', column: 'x', per: [], as: 'y' };
    expect(await desk.rows(['above', ABOVE], ['apply', apply])).toEqual([['a', 39, "it's", 78]]);
    await expect(desk.rows(['above', { ...ABOVE, floor: -1 }])).rejects.toThrow('Too low');
  });

  it('may not take a name, or the arg view', () => {
    const adding = (extension) => () => createAnalyst(desk.warehouse, [extension]);
    expect(adding({ ...twice, name: 'sma' })).toThrow('"sma" is taken');
    expect(adding({ ...raw, args: z.object({ view: z.string() }) })).toThrow('without it');
  });

  it('reaches no other file and no server', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(`n\n${++requests}\n`));
    await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
    onTestFinished(() => void server.close());
    const [source, copy] = [join(desk.dir, 'data/t.csv'), join(desk.dir, 'copy.csv')];
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/t.csv`;

    for (const sql of [
      `FROM read_text('${source}')`,
      `FROM glob('${desk.folder}/*')`,
      `FROM read_csv('${url}')`,
    ])
      await expect(run(sql)).rejects.toThrow(/Permission Error|requires the extension/);
    await desk.warehouse.use(desk.data.id, async ({ engine }) => {
      await expect(engine.run(`COPY (SELECT 1) TO '${copy}'`)).rejects.toThrow('Permission Error');
      await expect(engine.run('SET enable_external_access = true')).rejects.toThrow('locked');
    });
    expect([requests, existsSync(copy)]).toEqual([0, false]);
  });
});

describe('a step over a cap fails, and the next one works', () => {
  const on = [{ column: 'key', other_column: 'key' }];
  it.each([
    ['raw', { sql: 'FROM range(1001)' }, 'over 1,000 rows'],
    ['join', { other: 't', on }, 'would give 1,600 rows'],
    ['raw', { sql: 'SELECT list(range) FROM range(50000000)' }, 'more memory than it may have'],
  ])('%s %j', async (op, args, words) => {
    await expect(desk.rows([op, { view: 't', ...args }])).rejects.toThrow(words);
    expect(await run(`SELECT '${words}'`)).toEqual([[words]]);
  });

  it('on time', async () => {
    const { call } = desk.task('', anotherWarehouse(shelves()[0], { timeMs: 400 }));
    expect((await call('raw', { view: 't', sql: ENDLESS })).error).toContain('took over 0.4 s');
    expect(await call('above', ABOVE)).toMatchObject({ view: 'v1', rows: 1 });
  });
});

it('closes without waiting for a step, which then has no result', async () => {
  const warehouse = anotherWarehouse(shelves()[0]);
  const using = warehouse.use(desk.data.id, ({ engine }) => {
    void warehouse.close();
    return engine.rows(ENDLESS);
  });
  await expect(using).rejects.toThrow('The engine is closing');
});

it("takes a task's next turn from the store alone", async () => {
  const [here, there] = shelves();
  const [replica, { call, finalize }] = [anotherWarehouse(there), desk.task()];
  await call('above', ABOVE);
  await expect(call('tables', {}, replica)).rejects.toThrow('is not in the store');

  await here.publish(desk.data.id);
  await call('select', { view: 'v1', columns: ['x'] }, replica);

  const result = await finalize({ view: 'v2' }, replica);
  expect(result.rows).toEqual([[39]]);
  expect(result).toEqual(await finalize({ view: 'v2' }));
});
