import { createClient } from '@interlock/sdk';
import { expect, it } from 'vitest';
import { TRIAGE } from '../support/project.ts';
import { given, serve } from './given.ts';

const SPAM = { email: 'spam@example.com' };
const LOAD = ['load', 'blocklist', '-', '--key', 'email'];
const byField = (field) => ({ where: { [field]: '{{ input.email }}' }, one: true });

const guardedBy = (fact, keys) => ({
  facts: { blocked: { from: 'blocklist', ...fact } },
  checks: [{ that: 'facts.blocked == null', on_fail: 'reject' }],
  ...keys,
});
const unavailable = (words) => ({
  status: 'review',
  reason: 'fact_unavailable',
  detail: expect.stringContaining(words),
});

it.each([
  ['collection', { from: 'blocklst', key: 'input.email' }, '"blocklst", which nothing has loaded'],
  ['collection of a search', { from: 'blocklst', ...byField('email') }, '"blocklst"'],
  ['field', byField('emial'), 'by the field "emial"'],
])('commits no blocked sender for a misspelt %s', async (_, fact, words) => {
  const project = await given({ scene: guardedBy(fact) });
  await project.run(LOAD, { stdin: `email\n${SPAM.email}\n` });

  expect(await project.decide([SPAM])).toMatchObject([unavailable(words)]);
});

it('holds tasks in a server until the collection is loaded, be it with no rows', async () => {
  const project = await given({ scene: guardedBy(byField('email')) });
  const client = createClient(await serve(project));
  const decide = (input) => client.submit({ input }, { waitSeconds: 20 });
  expect(await decide(SPAM)).toMatchObject(unavailable('interlock load blocklist'));

  expect((await project.run(LOAD, { stdin: 'email\n' })).code).toBe(0);
  expect(await decide(SPAM)).toMatchObject({ status: 'committed' });

  await project.run(LOAD, { stdin: `email\n${SPAM.email}\n` });
  expect(await decide(SPAM)).toMatchObject({ status: 'rejected' });
  expect(await decide({ email: 'ana@example.com' })).toMatchObject({ status: 'committed' });
});

it.each([
  ['its fact says so', guardedBy({ key: 'input.email', may_be_empty: true })],
  [
    'an effect fills it',
    guardedBy(byField('email'), {
      actions: {
        triage: { ...TRIAGE.actions.triage, effects: [{ insert: 'blocklist', set: {} }] },
      },
    }),
  ],
])('reads a collection as empty when %s', async (_, scene) => {
  expect(await (await given({ scene })).decide([SPAM])).toMatchObject([{ status: 'committed' }]);
});

it.each([
  ['an address that is no key', 'id', { key: 'input.email' }, SPAM.email, 'have theirs in a field'],
  ['a list', 'id', byField('aliases'), SPAM.email, 'only as a list or a blank'],
  ['a blank column', 'id', byField('mail'), SPAM.email, 'only as a list or a blank'],
  ['a key in capitals', 'email', { key: 'input.email' }, 'Spam@Example.com', 'another letter case'],
  ['a field with spaces', 'id', byField('email'), ` ${SPAM.email} `, 'without its spaces'],
])('commits no blocked sender who is sought by %s', async (_, key, fact, email, words) => {
  const project = await given({ scene: guardedBy(fact) });
  const stdin = JSON.stringify({ id: '1', ...SPAM, mail: '', aliases: [SPAM.email] });
  await project.run(['load', 'blocklist', '-', '--key', key], { stdin });

  expect(await project.decide([{ email }])).toMatchObject([unavailable(words)]);
});
