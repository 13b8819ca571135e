import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import {
  failed,
  finding,
  givenConnection,
} from '../../packages/connectors/src/forge/testing/given.ts';
import { givenServer, replies } from '../../packages/connectors/src/http/testing/server.ts';
import { startGitea } from '../stack/gitea.ts';
import { createRepository } from '../support/git.ts';
import { answer } from '../support/stub-model.ts';
import { givenReviewBot, WAIT } from './review-bot.ts';

const SECRET = 'webhook-secret';
const UNCHECKED = '  return items[0].price;';
const CART = `export function first(items) {\n${UNCHECKED}\n}\n`;

let gitea, ada, bot;

beforeAll(async () => {
  gitea = await startGitea();
  ada = await gitea.user('ada', ['all']);
  // The scopes that the manual names.
  bot = await gitea.user('review-bot', ['write:repository', 'read:user']);
});
afterAll(() => gitea?.close());

/** A private repository with `base` on main, and a clone that is on a branch of it. */
async function givenRepo(name, base) {
  const repo = `ada/${name}`;
  const api = (method, path, body) => ada.api(method, `/repos/${repo}${path}`, body);
  await ada.api('POST', '/user/repos', { name, private: true, default_branch: 'main' });
  await api('PUT', '/collaborators/review-bot', { permission: 'write' });
  const clone = createRepository();
  onTestFinished(clone.remove);

  async function push(files, branch = 'change') {
    clone.commit(files);
    clone.git('push', ada.remote(repo), `HEAD:refs/heads/${branch}`);
    const head = clone.git('rev-parse', 'HEAD');
    // Gitea takes in a push after it has answered.
    await vi.waitFor(async () => {
      expect((await api('GET', `/branches/${branch}`)).commit.id).toBe(head);
    }, WAIT);
    return head;
  }

  async function posted() {
    const reviews = await api('GET', '/pulls/1/reviews');
    for (const review of reviews)
      review.comments = await api('GET', `/pulls/1/reviews/${review.id}/comments`);
    return reviews;
  }

  await push(base, 'main');
  return {
    ...{ repo, api, clone, push, posted },
    open: (title) => api('POST', '/pulls', { title, head: 'change', base: 'main' }),
    hook: (url, content_type) =>
      api('POST', '/hooks', {
        type: 'gitea',
        active: true,
        events: ['pull_request'],
        config: { url, content_type, secret: SECRET },
      }),
    forge: {
      type: 'gitea',
      url: gitea.url,
      token: bot.token,
      webhook_secret: SECRET,
      repos: [repo],
    },
  };
}

it('goes from a push to a review and a status, and a second push does not repeat the finding', async () => {
  const { api, clone, push, open, hook, posted, forge } = await givenRepo('shop', {
    'CONTRIBUTING.md': 'Lists may be empty.\n',
    'old notes.md': 'Notes.\n',
  });
  let said = { line: 2, body: 'items may be empty.', fix: '  return items[0]?.price;' };
  const { stub, project, webhook, serve, tasks, reviewed } = await givenReviewBot(forge, () =>
    answer('fail', {
      summary: 'An empty cart throws.',
      comments: [{ path: 'src/café.js', quote: UNCHECKED, rule: 'bug', ...said }],
    }),
  );
  expect((await project.run(['doctor'])).stdout).toContain('Logged in as review-bot');
  await serve();
  await hook(webhook, 'json');

  clone.git('mv', 'old notes.md', 'new notes.md');
  const first = await push({ 'src/café.js': CART });
  await open('WIP: Price the cart');
  await api('PATCH', '/pulls/1', { title: 'Price the cart' });
  await reviewed(first);

  expect(JSON.stringify(stub.requests.at(-1).messages)).toContain('Lists may be empty.');
  const [review] = await posted();
  expect(review).toMatchObject({
    user: { login: 'review-bot' },
    state: 'COMMENT',
    commit_id: first,
    body: expect.stringMatching(/^### Failed: 1 finding\n/),
    comments: [{ path: 'src/café.js', position: 2 }],
  });
  expect(review.comments[0].body).toContain('items may be empty.');
  expect(review.comments[0].body).toContain('```\n  return items[0]?.price;\n```');
  expect(await api('GET', `/commits/${first}/statuses`)).toMatchObject([
    { context: 'Interlock', status: 'failure', description: 'Failed: 1 finding' },
  ]);

  said = { line: 4, body: 'Guard against an empty list.' };
  const second = await push({
    'src/café.js': `export const run = (code) => eval(code);\n\n${CART}`,
  });
  await reviewed(second);

  expect(await posted()).toMatchObject([
    { id: review.id, comments: [{ id: review.comments[0].id }] },
    {
      commit_id: second,
      body: expect.stringContaining('Not posted again: 1 finding'),
      comments: [{ position: 1, body: expect.stringContaining('no-eval') }],
    },
  ]);
  expect(await tasks()).toHaveLength(2);

  await api('POST', '/branches', { new_branch_name: 'release', old_ref_name: 'main' });
  await api('PATCH', '/pulls/1', { base: 'release' });
  await reviewed(`${second}/2`);
  expect(await posted()).toHaveLength(2);
});

it('takes a polled head and its form-encoded delivery as one task, and fixes a post that breaks off', async () => {
  const { repo, push, open, hook, posted, forge } = await givenRepo('parts', { 'a.md': 'A.\n' });
  const { inbox, missed, review, check } = await givenConnection(forge);
  const { url, heard } = await givenServer(replies(503));
  await hook(url, 'form');
  const pull = { repo, number: 1, head: await push({ 'cart.js': CART }) };
  await open('Price the cart');
  const { headers, body } = await vi.waitUntil(() => heard[0], WAIT);

  const task = { key: `${repo}#1@${pull.head}`, input: pull, isUsual: true };
  expect((await missed(Date.now())).events).toMatchObject([task]);
  expect(body).toMatch(/^payload=/);
  expect(await inbox.receive({ headers, body: Buffer.from(body) }, Date.now())).toMatchObject(task);

  // Gitea stores c1, and then answers 500 at c2.
  const given = failed(
    finding({ path: 'cart.js', line: 1, quote: '1', body: 'c1' }),
    finding({ path: '../cart.js', line: 2, quote: '2', body: 'c2' }),
    finding({ path: 'cart.js', line: 3, quote: '3', body: 'c3', fix: '' }),
  );
  const details = [];
  for (const post of [review, review, check, check]) details.push((await post(pull, given)).detail);

  expect(details).toEqual([
    'Posted the review. Comments: 2. Refused on their lines, and listed in its summary: 1.',
    'This head has its review already.',
    'Posted the commit status: failure.',
    'This head has that status already.',
  ]);
  const reviews = await posted();
  expect(reviews).toMatchObject([{ body: expect.stringMatching(/line 2: .* c2/) }]);
  expect(reviews[0].comments.sort((a, b) => a.position - b.position)).toMatchObject([
    { position: 1 },
    { position: 3, body: expect.stringContaining('Remove line 3.') },
  ]);
});
