import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { tableStoreIn } from '@interlock/analyst';
import { openMongoStore } from '@interlock/store/mongodb';
import { expect, it, onTestFinished } from 'vitest';
import { sharedServers } from '../stack/shared.ts';
import { createProject } from '../support/project.ts';
import { auditsOf } from '../support/replays.ts';
import { readFixture, shownBy, tasksOf, versionsKept } from './fixtures.ts';
import { undump } from './mongodb.ts';

it.each(versionsKept())('reads, searches and replays the documents of %s', async (version) => {
  const url = `${sharedServers().mongodb.url}/fixture-${randomUUID()}`;
  await undump(url, gunzipSync(readFixture(version, 'mongodb.jsonl.gz')).toString());
  const [store, folder] = [await openMongoStore({ url }), createProject()];
  for (const close of [() => store.close(), folder.remove]) onTestFinished(close);
  const tasks = tasksOf(version);
  const ids = tasks.map(({ id }) => id);

  expect(await shownBy(store, ids)).toMatchObject(tasks);
  const replayed = (await auditsOf(store)).filter(({ result }) => result === 'ok');
  expect(replayed.map(({ id }) => id).sort()).toEqual(ids.filter((id) => id !== 'case:erased'));
  expect(await store.journals.search('lottery', 5)).toEqual(['case:screened']);
  expect(await store.records.find('orders', { order: 'vote', status: 'refunded' }, 5)).toHaveLength(
    1,
  );
  expect(await store.parked.list(5)).toMatchObject([{ message: { key: 'case:effect-failed' } }]);
  const { plan } = tasks.find(({ id }) => id === 'case:table').result;
  const { dataset } = await tableStoreIn(store, () => folder.dir).fetch(plan.data);
  expect(dataset.tables).toMatchObject([{ name: 'sales' }]);
});
