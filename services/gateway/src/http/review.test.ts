import { createClient } from '@interlock/sdk';
import { startTelemetry } from '@interlock/telemetry';
import { encode, topics } from '@interlock/wire';
import { expect, it, onTestFinished, vi } from 'vitest';
import { givenGateway, quick } from '../testing/given.ts';

const APPROVE = { ruling: 'approve' };

async function givenWaiting(options) {
  const gateway = await givenGateway(options);
  const waiting = await gateway.client.submit(quick('1', 'refunds'), { waitSeconds: 9 });
  const review = (body, token = 'review') => gateway.http('/v1/tasks/1/review', { body, token });
  return { ...gateway, waiting, review };
}

it("commits an approval in the token's name, which may also read", async () => {
  const { review, waiting, clientFor } = await givenWaiting();
  expect((await review(APPROVE, 'read')).status).toBe(403);
  expect(await review({ ...APPROVE, revision: waiting.revision, note: 'Fine.' })).toMatchObject({
    status: 200,
    body: { status: 'committed', decided_by: 'reviewer', reviewers: ['review'] },
  });
  expect(await clientFor('review').journal('1')).toContainEqual(
    expect.objectContaining({ kind: 'ruled', by: 'review', note: 'Fine.' }),
  );
});

it('lets one of many identical rulings win', async () => {
  const { review } = await givenWaiting();
  const answers = await Promise.all(Array.from({ length: 8 }, () => review(APPROVE)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(409)]);
});

it.each([
  [{ ...APPROVE, revision: '9.9' }, 409, 'PROPOSAL_CHANGED'],
  [{ ...APPROVE, action: 'burn' }, 422, 'CHECK_FAILED'],
  [{ ...APPROVE, action: 'handoff' }, 422, 'NOTHING_TO_APPROVE'],
  [{ ...APPROVE, args: [] }, 400, 'BAD_REQUEST'],
  [{ ...APPROVE, by: 'ana' }, 400, 'BAD_REQUEST'],
  [{ ruling: 'reject', args: {} }, 400, 'BAD_REQUEST'],
])('refuses %j and leaves the proposal waiting', async (body, status, code) => {
  const { review, client } = await givenWaiting();
  expect(await review(body)).toMatchObject({ status, body: { code } });
  expect(await client.get('1')).toMatchObject({ status: 'review', action: 'tag' });
});

it('knows its own write when the store says that it lost', async () => {
  const { review, store } = await givenWaiting();
  const append = store.journals.append.bind(store.journals);
  store.journals.append = async (...args) => ({ ...(await append(...args)), won: false });
  expect(await review(APPROVE)).toMatchObject({ status: 200, body: { status: 'committed' } });
});

it('answers 202 with no committer, whatever old outcomes are repeated', async () => {
  const { review, bus } = await givenWaiting({ limits: { rulingMs: 150 } });
  const publish = bus.publish.bind(bus);
  const { name, codec } = topics.outcomes;
  const old = { ...codec.decode(new Uint8Array()), id: '1', status: 'STATUS_REVIEW' };
  bus.publish = () => publish(name, { key: '1', value: encode(codec, old) });
  const body = { ...APPROVE, request_id: 'once' };
  expect(await review(body)).toMatchObject({ status: 202, body: { status: 'running' } });

  bus.publish = publish;
  await expect.poll(async () => (await review(body)).body.status).toBe('committed');
  expect((await review({ ...body, ruling: 'reject' })).body.code).toBe('NOT_WAITING');
});

it("gives a client that lost the reply its own ruling's answer", async () => {
  const { url } = await givenWaiting();
  const real = fetch;
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementationOnce(async (...args) => {
    await (await real(...args)).text();
    throw new TypeError('The reply was lost.');
  });
  onTestFinished(() => spy.mockRestore());
  const task = await createClient({ url, token: 'review' }).review('1', APPROVE);
  expect([task.status, spy.mock.calls.length]).toEqual(['committed', 2]);
});

it('counts each security alert once, in bounded series', async () => {
  onTestFinished(
    await startTelemetry({ env: {}, service: 'gateway', version: '0', isScraped: true }),
  );
  const { url, bus } = await givenGateway();
  const { name, codec } = topics.alerts;
  const raise = (id, check, kind = 'security') =>
    bus.publish(name, {
      key: '1',
      value: encode(codec, { id, kind, taskId: '1', scene: 'desk', check, message: '' }),
    });
  for (const id of ['a', 'b', 'a']) await raise(id, 'no "sql"');
  for (const id of ['c', 'c']) await raise(id, '', 'drift');
  for (let n = 0; n < 1_002; n += 1) await raise(`id${n}`, `check${n}`);

  await vi.waitFor(async () => {
    const text = await (await fetch(`${url}/metrics`)).text();
    expect(text).toContain(
      'interlock_security_alerts_total{scene="desk",check="no \\"sql\\""} 2\n',
    );
    expect(text).toContain('interlock_security_alerts_total{scene="",check=""} 3\n');
    expect(text).toContain('interlock_scene_alerts_total{scene="desk",kind="drift"} 1\n');
  }, 20_000);
});
