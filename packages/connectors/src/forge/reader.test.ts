import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { failureCase } from '../../../../test/support/shared-data.ts';
import { closedAfter, connectionsOf } from '../http/testing/server.ts';
import { openSources } from '../reads/index.ts';
import { forge as gitea } from '../gitea/connector.ts';
import { forge as github } from '../github/connector.ts';
import { addressOf } from './address.ts';
import { givenGithub, privateKey } from './testing/given.ts';

const added = (path) => ({ path, status: 'added', patch: '@@ -0,0 +1 @@\n+Hello.' });
const pathsIn = ({ parts }) => parts.flatMap(({ files }) => files.map(({ path }) => path));

describe('a change', () => {
  it('is read page by page, and names the files that have no patch', async (context) => {
    const { files: count, filesWithoutPatch } = failureCase(context, 'pr-huge-diff').mockHost
      .filesEndpoint;
    const { hub, read, calls } = await givenGithub();
    const files = Array.from({ length: count }, (_, index) => ({
      path: `${index}.md`,
      status: 'removed',
      patch: index < count - filesWithoutPatch ? '@@ -1 +0,0 @@\n-Hello.' : undefined,
    }));

    const change = await read('change', hub.open({ files }));

    expect(calls(/files$/)).toHaveLength(4);
    expect(pathsIn(change)).toHaveLength(318);
    expect(change.unreviewed.map(({ path }) => path)).toEqual(['318.md', '319.md']);
  });

  it('has odd names, renames and binaries right, and its archive is fetched with no token', async () => {
    const { hub, read, archives } = await givenGithub();
    const odd = 'docs/café #1?100%.md';
    const pull = hub.open({
      files: [
        added(odd),
        { path: 'new.md', previousPath: 'old.md', status: 'renamed' },
        { path: 'logo.bin', status: 'added' },
      ],
      tree: { [odd]: 'Hello.\n', 'new.md': 'Same.\n', 'logo.bin': Buffer.from([1, 0, 2]) },
    });

    const change = await read('change', pull);

    expect(change.sources).toMatchObject([{ path: odd }]);
    expect(change.unreviewed).toEqual([{ path: 'logo.bin', why: 'It is binary.' }]);
    expect(gunzipSync(archives[0]).toString()).toContain('Same.');
    expect(hub.downloads.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  it("counts the files beyond GitHub's 3,000", async () => {
    const { hub, read } = await givenGithub();
    const files = Array.from({ length: 3_005 }, (_, index) => ({
      path: `new/${index}`,
      previousPath: `old/${index}`,
      status: 'renamed',
    }));
    const { unreviewed } = await read('change', hub.open({ files }));
    expect(unreviewed).toMatchObject([{ path: '5 more files' }]);
  });

  it('is null if a push comes while it is listed', async () => {
    const { hub, pull, read, once } = await givenGithub();
    once(/files$/, () => hub.push(pull, { files: [added('other.md')] }));
    expect(await read('change', { ...pull })).toBeNull();
  });

  it('is not asked for outside repos', async () => {
    const { hub, pull, read } = await givenGithub({ repos: ['acme/other'] });
    await expect(read('change', pull)).rejects.toThrow('acme/shop is not among its repos');
    expect(hub.requests).toEqual([]);
  });
});

describe('an App', () => {
  const PURCHASES = /access_tokens$/;

  it('buys one token for each repository, good for that one only', async () => {
    const { hub, pull, read, calls } = await givenGithub({ isApp: true });
    const other = hub.open({ repo: 'acme/other' });
    for (const each of [pull, other, pull]) await read('pull-request', each);
    expect(calls(PURCHASES).map(({ body }) => body.repositories)).toEqual([['shop'], ['other']]);
  });

  it('buys another when its token is near its end, or is refused', async () => {
    const { hub, pull, read, calls } = await givenGithub({ isApp: true });
    hub.tokenLifeMs = 60_000;
    await read('pull-request', pull);
    hub.tokenLifeMs = 3_600_000;
    await read('pull-request', pull);
    hub.grants.clear();

    expect(await read('pull-request', pull)).toEqual({
      head: pull.head,
      state: 'open',
      draft: false,
    });
    expect(calls(PURCHASES)).toHaveLength(3);
  });

  it.each([
    ['with \\n', privateKey.replaceAll('\n', '\\n')],
    ['in base64', btoa(privateKey)],
  ])('takes a key on one line, %s', async (_, KEY) => {
    const app = { id: '${ID}', private_key: '${KEY}' };
    const { examine } = await givenGithub({ isApp: true, app, env: { ID: '7', KEY } });
    expect(await examine()).toContain('Logged in as interlock[bot].');
  });
});

it.each([
  [{ token: 'expired' }, /HTTP 401.*Check the credentials/],
  [{ token: undefined }, /token.* is missing/],
  [{ bot: 'someone' }, 'It posts as review-bot'],
  [{ repos: ['acme/gone'] }, /acme\/gone: HTTP 404/],
  [{ isApp: true, repos: ['acme/gone'] }, 'The App is not installed on acme/gone'],
  [{ isApp: true, app: { id: 7, private_key: 'app.pem' } }, 'is not an RSA key'],
])('the doctor says what is wrong with %j', async (keys, words) => {
  await expect((await givenGithub(keys)).examine()).rejects.toThrow(words);
});

it.each([
  [{ status: 403, headers: { 'retry-after': '60' } }, true],
  [{ status: 403 }, false],
])('tells the task whether to wait out %j', async (reply, isThrottled) => {
  const { hub, pull, once } = await givenGithub();
  const connections = connectionsOf({ forge: { type: 'github', url: hub.url, token: hub.token } });
  const sources = closedAfter(openSources(connections, {}));
  once(/pulls/, reply);
  await expect(
    sources.read('forge', 'pull-request', { repo: pull.repo, number: pull.number }),
  ).rejects.toMatchObject({ code: 'SOURCE_UNAVAILABLE', isThrottled });
});

it('keeps the token out of an error that repeats it', async () => {
  const { hub, pull, read, once } = await givenGithub();
  once(/pulls/, { status: 400, json: { message: `Bad header: ${hub.token}` } });
  const { message } = await read('pull-request', pull).catch((error) => error);
  expect(message).toContain('Bad header');
  expect(message).not.toContain(hub.token);
});

it.each([
  ['github', undefined, 'https://api.github.com/'],
  ['github', 'https://github.com', 'https://api.github.com/'],
  ['github', 'https://acme.ghe.com', 'https://api.acme.ghe.com/'],
  ['github', 'https://git.example/', 'https://git.example/api/v3'],
  ['github', 'https://git.example/api/v3', 'https://git.example/api/v3'],
  ['gitea', 'https://git.example/gitea/', 'https://git.example/gitea/api/v1'],
  ['gitea', 'https://git.example/api/v1', 'https://git.example/api/v1'],
])('finds the API of %s at %s', (type, url, api) => {
  const { forge: settings } = connectionsOf({ forge: { type, url } });
  expect(
    addressOf({ forge: { github, gitea }[type], name: 'forge', settings, env: {} }).url.href,
  ).toBe(api);
});
