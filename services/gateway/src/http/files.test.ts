import { sha256 } from '@interlock/base/hash';
import { RebuildError } from '@interlock/connectors/attachments';
import { expect, it, vi } from 'vitest';
import { all, follow, givenGateway, quick } from '../testing/given.ts';

const SVG = { name: 'v1.svg', type: 'image/svg+xml', content: Buffer.from('<svg>é</svg>') };
const RESULT = {
  plan: { steps: [] },
  files: [{ name: SVG.name, bytes: SVG.content.length, sha256: sha256(SVG.content) }],
};
const having = (id, result) => ({ id, scene: 'results', input: { result } });
const WAIT = { waitSeconds: 9 };

async function givenFile(rebuild, limits) {
  const gateway = await givenGateway({ rebuild, limits });
  await gateway.client.submit(having('a/1', RESULT), WAIT);
  return gateway;
}

it('gives a reader the file, as a download that cannot run', async () => {
  const rebuild = vi.fn(async () => [SVG]);
  const { url, clientFor } = await givenFile(rebuild);

  expect(await clientFor('read').file('a/1', 'v1.svg')).toEqual(new Uint8Array(SVG.content));
  expect(rebuild.mock.calls[0][0]).toEqual(RESULT.plan);
  const { headers } = await fetch(`${url}/v1/tasks/a%2F1/files/v1.svg`, {
    headers: { authorization: 'Bearer read' },
  });
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'image/svg+xml',
    'content-disposition': 'attachment; filename="v1.svg"',
    'content-security-policy': "default-src 'none'; sandbox",
    'x-content-type-options': 'nosniff',
  });
  await expect(clientFor('submit').file('a/1', 'v1.svg')).rejects.toMatchObject({ status: 403 });
});

it('makes nothing for a file that the task does not list', async () => {
  const rebuild = vi.fn();
  const { client } = await givenFile(rebuild);
  await client.submit(quick('plain'), WAIT);

  for (const [id, name, code] of [
    ['a/1', 'v2.svg', 'FILE_NOT_FOUND'],
    ['plain', 'v1.svg', 'FILE_NOT_FOUND'],
    ['none', 'v1.svg', 'TASK_NOT_FOUND'],
  ])
    await expect(client.file(id, name)).rejects.toMatchObject({ status: 404, code });
  expect(rebuild).not.toHaveBeenCalled();
});

it('gives no bytes but those that were recorded', async () => {
  const rebuild = vi
    .fn()
    .mockResolvedValueOnce([{ ...SVG, content: Buffer.from('<svg>è</svg>') }])
    .mockResolvedValueOnce([])
    .mockRejectedValueOnce(new RebuildError('FILE_LOST', 'The data is gone.'));
  const { client } = await givenFile(rebuild);

  for (const code of ['FILE_CHANGED', 'FILE_CHANGED', 'FILE_LOST'])
    await expect(client.file('a/1', 'v1.svg')).rejects.toMatchObject({ status: 410, code });
});

it('makes only so many at once, counting those whose callers have gone', async () => {
  let finish;
  const held = new Promise((resolve) => (finish = resolve));
  const rebuild = vi.fn(() => held);
  const { client } = await givenFile(rebuild, { rebuilds: 1 });
  const leaving = new AbortController();
  const first = client.file('a/1', 'v1.svg', { signal: leaving.signal }).catch(() => undefined);
  await expect.poll(() => rebuild).toHaveBeenCalled();
  leaving.abort();
  await first;
  await expect.poll(() => rebuild.mock.calls[0][1].aborted).toBe(true);

  await expect(client.file('a/1', 'v1.svg')).rejects.toMatchObject({ code: 'OVERLOADED' });
  finish([SVG]);
  expect(await client.file('a/1', 'v1.svg')).toHaveLength(SVG.content.length);
});

it('shows results in outcomes, and cuts a page or a batch short of too many', async () => {
  const limits = { resultBytes: 250 };
  const { client, http } = await givenGateway({ rebuild: vi.fn(), limits });
  const { seen } = await follow(client);
  const tasks = [100, 100, 100, 400, 100].map((size, at) => having(`${at}`, 'x'.repeat(size)));
  for (const task of tasks) await client.submit(task, WAIT);
  const results = tasks.map(({ input }) => input.result);

  await expect.poll(() => new Set(seen.map((each) => each.result))).toEqual(new Set(results));
  expect((await http('/v1/tasks')).body.tasks.map(({ id }) => id)).toEqual(['0', '1']);
  expect((await all(client.list())).map(({ result }) => result)).toEqual(results);
  const batch = await client.submitBatch([...tasks.slice(0, 3), quick('new')]);
  expect(batch.map(({ error }) => error?.code)).toEqual([
    undefined,
    undefined,
    'TOO_LARGE',
    undefined,
  ]);
});

it('replays a task with its files, and says when they have changed', async () => {
  const rebuild = vi.fn(async () => [SVG]);
  const { client } = await givenFile(rebuild);
  expect((await client.replay('a/1')).mismatch).toBeNull();

  rebuild.mockResolvedValue([{ ...SVG, content: Buffer.from('<svg/>') }]);
  expect((await client.replay('a/1')).mismatch).toEqual({
    step: 'result',
    detail: expect.stringContaining('v1.svg no longer comes out'),
  });
});
