import { createClient } from '@interlock/sdk';
import { expect, it } from 'vitest';
import { givenBrowser } from '../testing/browser.ts';
import { givenDesk } from '../testing/desk.ts';
import { givenGateway, quick } from '../testing/given.ts';

const reprice = (store, prices) =>
  store.records.put('orders', [{ key: '7', json: JSON.stringify({ prices }) }], { replace: true });
const refund = (sku) => ({ action: 'refund', args: { sku } });

it('previews an edit, and offers choices, on the facts that the brief shows', async () => {
  const { client, store, ask } = await givenDesk();
  await ask('t');
  await reprice(store, { rake: 35, hoe: 45, fork: 5 });
  await expect(client.review('t', { ruling: 'approve' })).rejects.toMatchObject({
    code: 'PROPOSAL_CHANGED',
  });

  const { facts, actions } = await client.brief('t');
  expect(facts.order.prices.hoe).toBe(45);
  expect(actions[0].schema.properties.sku.enum).toContain('fork');
  expect(await client.preview('t', refund('hoe'))).toEqual({ derived: { amount: 45 }, faults: [] });
});

it.each([
  ['stay', 45, { status: 'committed', derived: { amount: 45 } }],
  ['go back', 20, { code: 'PROPOSAL_CHANGED' }],
])('binds an edit to the amount that was shown, when the facts then %s', async (_, fork, end) => {
  const { client, store, ask } = await givenDesk();
  await reprice(store, { rake: 30, fork: 20, hoe: 80 });
  await ask('t');
  await reprice(store, { rake: 35, fork: 45, hoe: 80 });
  await client.review('t', { ruling: 'approve' }).catch(() => undefined);
  await reprice(store, { rake: 35, fork, hoe: 80 });

  const edit = { ruling: 'approve', ...refund('fork') };
  expect(await client.review('t', edit).catch((error) => error)).toMatchObject(end);
});

it('refuses an approval whose derived values are not those that were seen', async () => {
  const { client, ask } = await givenDesk();
  const { revision } = await ask('t');
  const approve = (amount) =>
    client.review('t', { ruling: 'approve', ...refund('rake'), revision, derived: { amount } });

  await expect(approve(29)).rejects.toMatchObject({ code: 'PROPOSAL_CHANGED' });
  expect(await approve(30)).toMatchObject({ status: 'committed', derived: { amount: 30 } });
});

it('lists each ruling under its revision, with what refused it', async () => {
  const { client, ask } = await givenDesk();
  await ask('t');
  await client.review('t', { ruling: 'approve', ...refund('hoe') }).catch(() => undefined);
  await client.review('t', { ruling: 'reject' });

  expect((await client.brief('t')).rulings).toMatchObject([
    { revision: '1.1', ruling: 'approve', refusal: 'It is above 50.' },
    { revision: '1.2', ruling: 'reject', refusal: null },
  ]);
});

it('answers a repeated choice of a scene as it did the first, and no other choice', async () => {
  const { client, lose } = await givenDesk();
  const { revision } = await lose('t');
  await client.route('t', { scene: 'desk', revision });

  expect(await client.route('t', { scene: 'desk', revision })).toMatchObject({ scene: 'desk' });
  await expect(client.route('t', { scene: 'archive', revision })).rejects.toMatchObject({
    status: 409,
  });
  expect((await client.brief('t')).rulings).toMatchObject([
    { revision, ruling: 'route', scene: 'desk' },
  ]);
});

it('says in a row why a task waits, and what stands in the way of its approval', async () => {
  const { client, store, ask } = await givenDesk();
  await ask('t');
  const rowOf = async () => (await client.queue()).tasks[0];
  expect(await rowOf()).toMatchObject({
    why: (await client.brief('t')).why,
    approval: { given: [], needed: 1, faults: [] },
  });

  await reprice(store, { rake: 90 });
  await client.review('t', { ruling: 'approve' }).catch(() => undefined);
  expect((await rowOf()).approval.faults).toEqual(['It is above 50.']);
});

it('shows a failed effect to a reader until it is delivered', async () => {
  const { client, url, shop, failEffect, effectOf, park } = await givenDesk();
  const reader = createClient({ url, token: 'read' });
  await Promise.all([failEffect('t'), park('junk')]);
  const failed = {
    count: 1,
    complete: true,
    latest: [{ task_id: 't', scene: 'desk', kind: 'call', target: 'shop' }],
  };

  expect(await reader.failedEffects()).toMatchObject(failed);
  expect((await reader.health('desk')).failed_effects).toMatchObject(failed);
  expect((await reader.health('archive')).failed_effects.count).toBe(0);
  expect((await reader.search('t'))[0].effects).toMatchObject([{ status: 'failed' }]);
  expect((await reader.story('t')).steps.find(({ kind }) => kind === 'decided').tone).toBe('bad');

  shop.isUp = true;
  await client.retry('t');
  await expect.poll(() => effectOf('t')).toBe('delivered');
  expect((await reader.failedEffects()).count).toBe(0);
});

it('rules under the name that a session shows, and refuses a page that shows another', async () => {
  const tokens = [
    { name: 'screen', token: 'shared', roles: ['read'] },
    { name: 'Zoë 李', token: 'shared', roles: ['review'] },
    { name: 'admin', token: 'admin', roles: ['admin'] },
  ];
  const { url, client } = await givenGateway({ tokens });
  await client.submit(quick('t', 'refunds'), { waitSeconds: 9 });
  const browser = givenBrowser(url);
  await browser.signIn('shared');
  const rejectAs = async (name) => {
    const headers = { 'x-interlock-user': encodeURIComponent(name) };
    return (
      await browser.request('/v1/tasks/t/review', { body: { ruling: 'reject' }, headers })
    ).json();
  };

  expect((await browser.user()).name).toBe('Zoë 李');
  expect(await rejectAs('screen')).toMatchObject({ code: 'WRONG_USER' });
  expect(await rejectAs('Zoë 李')).toMatchObject({ reviewers: ['Zoë 李'] });
});
