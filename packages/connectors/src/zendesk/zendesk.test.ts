import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { AGENT, BOT, startZendesk } from '../../../../test/support/zendesk.ts';
import { closedAfter, connectionsOf } from '../http/testing/server.ts';
import { openInbox } from '../webhooks/index.ts';
import { connector } from './connector.ts';
import { asPlainText, planUpdate } from './plan.ts';

async function given(keys = {}, options = {}) {
  const desk = await startZendesk(options);
  onTestFinished(desk.close);
  const { desk: settings } = connectionsOf({ desk: { ...desk.settings, ...keys } });
  const reader = closedAfter(await connector.openReader({ name: 'desk', settings, env: {} }));
  const newWriter = async () =>
    closedAfter(await connector.openWriter({ name: 'desk', settings, env: {} }));
  const writer = await newWriter();
  const inbox = closedAfter(await openInbox({ name: 'desk', settings, env: {} }));

  const read = (params) => reader.read('ticket', { id: 1, ...params });
  function write(
    params,
    { key = JSON.stringify(params), isRepeat = false, through = writer } = {},
  ) {
    const { id = 1 } = params;
    const last_comment_id = desk.tickets.has(id) ? desk.commentsOf(id)[0].id : null;
    const order = { params: { id, last_comment_id, ...params }, idempotencyKey: key, isRepeat };
    return through.perform({ operation: 'update-ticket', ...order });
  }
  const receive = (event, time) => inbox.receive(desk.signed(event, time), Date.now());
  const byBot = (id = 1) => desk.commentsOf(id).filter(({ author_id }) => author_id === BOT.id);
  const count = (call) => desk.calls.filter((each) => each === call).length;
  return { desk, inbox, read, write, receive, byBot, count, newWriter };
}

describe('events', () => {
  it('are usual only from customers, and a ticket and its first comment are one', async () => {
    const { desk, receive } = await given();
    desk.open('Hello?');
    desk.nowMs += 120_000;
    desk.say(1, 'Hello?');
    desk.say(1, 'We are on it.', AGENT);
    desk.update(1, { tags: ['a'], comment: { body: 'Hi.', public: true } });
    desk.open('About your order', { by: AGENT });

    const taken = await Promise.all(desk.events.map((event) => receive(event)));
    expect(
      taken.map((it) => it.dropped ?? `${it.identity.replace(/\d{5}/, 'N')} ${it.isUsual}`),
    ).toEqual([
      'ticket-1 true',
      'ticket-1 true',
      'comment-N true',
      'comment-N false',
      'Interlock caused it.',
      'Interlock caused it.',
      'ticket-2 false',
      'ticket-2 false',
    ]);
    expect(taken[1].input).toEqual({ ticket_id: '1', subject: 'Hello?', text: 'Hello?' });
    expect(await receive({ ticket: 1 })).toHaveProperty('dropped');
  });

  it('are refused if altered, stale or misshapen, or if they might be our own', async () => {
    const { desk, inbox, receive } = await given();
    desk.open('Hello');
    desk.say(1, 'Hi.', AGENT);
    const [created, , staff] = desk.events;
    desk.before(/users\/me/, () => 500);
    const codes = await Promise.all(
      [
        inbox.receive({ ...desk.signed(created), body: Buffer.from('{}') }, Date.now()),
        inbox.receive({ ...desk.signed(created), headers: {} }, Date.now()),
        receive(created, '2020-01-01T00:00:00Z'),
        receive({ ...created, detail: {} }),
        receive(staff),
      ].map((each) => each.catch(({ code }) => code)),
    );
    expect(codes).toEqual([...Array(3).fill('BAD_SIGNATURE'), 'BAD_EVENT', 'UNAVAILABLE']);
    expect(await receive(staff)).toMatchObject({ isUsual: false });
  });

  it('come out of the export, page by page, as their deliveries did', async () => {
    const { desk, inbox, receive } = await given({}, { pageEvents: 3 });
    const startMs = desk.nowMs;
    for (const id of [1, 2]) {
      desk.open(`Ticket ${id}`);
      for (const by of [undefined, AGENT, BOT]) desk.say(id, `More on ${id}`, by);
    }
    desk.nowMs += 300_000;
    async function look(cursor, nowMs) {
      const pages = [];
      for await (const page of inbox.missed(cursor, nowMs)) pages.push(page);
      return pages;
    }
    const gist = (events) =>
      new Set(
        events.map((it) => JSON.stringify([it.value.type, it.identity, it.input, it.isUsual])),
      );

    const [{ cursor }] = await look(undefined, startMs);
    expect(await look(cursor, startMs + 30_000)).toEqual([]);
    const pages = await look(cursor, desk.nowMs);
    const delivered = await Promise.all(desk.events.map((event) => receive(event)));
    expect(pages).toHaveLength(4);
    expect(gist(pages.flatMap(({ events }) => events))).toEqual(
      gist(delivered.filter((it) => !it.dropped)),
    );
  });
});

describe('the read', () => {
  it('gives the newest comments in order, and is not moved by notes or by time', async () => {
    const { desk, read } = await given();
    desk.open('x'.repeat(9_000), { tags: ['b', 'a'] });
    for (let n = 0; n < 120; n++) desk.say(1, `Note ${n}`, AGENT, false);
    for (const by of [AGENT, BOT]) desk.say(1, 'Hi.', by);

    const ticket = await read();
    expect(ticket).toMatchObject({
      tags: ['a', 'b'],
      requester: { email: 'ana@example.com' },
      comments: [
        { by: 'customer', text: `${'x'.repeat(8_000)} [cut]` },
        { by: 'staff' },
        { by: 'bot' },
      ],
      has_earlier_comments: false,
      last_comment_id: String(desk.commentsOf(1).at(-1).id),
    });
    desk.say(1, 'Another note', AGENT, false);
    expect(await read()).toEqual(ticket);
    expect(await read({ notes: true, comments: 2 })).toMatchObject({
      comments: [{ by: 'bot' }, { text: 'Another note', public: false }],
      has_earlier_comments: true,
    });
    expect(await read({ id: 2 })).toBeNull();
    await expect(read({ id: '1/../2' })).rejects.toThrow('with.id is not valid');
  });

  it('renews an expired token once for all who need it, and keeps off after a 429', async () => {
    const { desk, read, count } = await given();
    desk.open('Hello');
    await read();
    desk.nowMs += 86_400_000;
    await Promise.all([read(), read(), read()]);
    expect(count('POST /oauth/tokens')).toBe(2);

    desk.before(/tickets/, () => 429);
    await expect(read()).rejects.toMatchObject({ isThrottled: true });
    desk.calls.length = 0;
    await expect(read()).rejects.toMatchObject({ isThrottled: true });
    expect(desk.calls).toEqual([]);
  });

  it('renews a token before Zendesk would refuse it', async () => {
    const { desk, read, count } = await given();
    desk.open('Hello');
    await read();
    vi.setSystemTime(Date.now() + 115 * 60_000);
    onTestFinished(() => void vi.useRealTimers());

    await read();
    expect([count('POST /oauth/tokens'), count('GET tickets/1')]).toEqual([2, 2]);
  });

  it('names the scopes that the client lacks', async () => {
    const { read } = await given({}, { scopes: ['tickets:write'] });
    await expect(read()).rejects.toThrow(
      /invalid_scope.*allow the OAuth client the scopes: read\.$/,
    );
  });

  it('names a wrong login without quoting it', async () => {
    const { read } = await given({ client_secret: 'invalid_client' });
    await expect(read()).rejects.toThrow(/"\*\*\*".*Check client_id and client_secret/);
  });
});

describe('the write', () => {
  it("sets every field, and after a clash keeps the other side's tag", async () => {
    const { desk, write, byBot, count } = await given();
    const ticket = desk.open('Hello', { tags: ['old', 'kept'] });
    desk.before(/PUT/, () => void desk.update(1, { additional_tags: ['theirs'] }, AGENT));
    const fields = { priority: 'high', status: 'pending', group_id: 2 };

    const sent = await write({
      ...fields,
      add_tags: ['New'],
      remove_tags: ['old'],
      note: '{{ticket.id}}',
    });
    expect([sent.kind, count('PUT tickets/1')]).toEqual(['delivered', 2]);
    expect(ticket).toMatchObject({ ...fields, tags: ['kept', 'theirs', 'new'] });
    expect(byBot()).toMatchObject([{ public: false, body: '{ {ticket.id}}' }]);
  });

  it('keeps a tag that was added within the second of the stamp', async () => {
    const { desk, write } = await given();
    desk.stepMs = 0;
    const ticket = desk.open('Hello');
    const writing = write({ add_tags: ['ours'] });
    await vi.waitUntil(() => desk.calls.includes('GET tickets/1'), {
      interval: 5,
      timeout: 20_000,
    });
    desk.before(/tickets/, () => void desk.update(1, { additional_tags: ['theirs'] }, AGENT));
    await writing;
    expect(ticket.tags).toEqual(['theirs', 'ours']);
  });

  it('does not answer or solve a conversation that has moved on, but still tags it', async () => {
    const { desk, write, byBot } = await given();
    const ticket = desk.open('Hello');
    desk.before(/PUT/, () => void desk.say(1, 'Never mind.'));

    for (const params of [{ reply: 'Hi.' }, { status: 'solved' }])
      expect((await write(params)).detail).toContain('moved on');
    await write({ add_tags: ['seen'] });
    expect([byBot(), ticket.status, ticket.tags]).toEqual([[], 'new', ['seen']]);
  });

  it.each(['drop', 'lose', 502])(
    'replies once after a %s, though another replica resends',
    async (fate) => {
      const { desk, write, byBot, newWriter } = await given();
      desk.open('Hello');
      await write({ reply: 'Hi.' }, { key: 'an earlier effect' });
      desk.before(/PUT/, () => fate);

      expect((await write({ reply: 'Hi.' })).kind).toBe('again');
      const through = await newWriter();
      expect((await write({ reply: 'Hi.' }, { isRepeat: true, through })).kind).toBe('delivered');
      expect(byBot()).toMatchObject([{ public: true }, { public: true }]);
    },
  );

  it('replies once when the first try lands in the middle of the second', async () => {
    const { desk, write, byBot } = await given();
    desk.open('Hello');
    desk.before(/PUT/, () => void desk.say(1, 'Hi,\n\nAna', BOT));
    await write({ reply: 'Hi, **Ana**' }, { isRepeat: true });
    expect(byBot()).toHaveLength(1);
  });

  it('refuses what no try can fix, and waits out the limit on one ticket', async () => {
    const { desk, write } = await given();
    desk.open('Hello');
    desk.open('Closed', { status: 'closed' });
    const hopeless = [
      { id: 2, note: 'a' },
      { id: 3, note: 'a' },
      { group_id: 9 },
      { reply: 'a', note: 'b' },
    ];
    for (const params of hopeless) expect((await write(params)).kind).toBe('refused');

    for (let n = 0; n < 30; n++) desk.update(1, {});
    expect(await write({ reply: 'a' })).toMatchObject({ kind: 'again', retryAfterMs: 600_000 });
  });

  it('goes in bulk past the rate limit, where a clash fails alone and a reply waits', async () => {
    const { desk, write, byBot, count } = await given(
      { rate_limit: '2/min' },
      { updatesPerMinute: 2 },
    );
    const ids = Array.from({ length: 112 }, () => desk.open('Hello', { tags: ['kept'] }).id);
    const triage = (id, options) => write({ id, add_tags: ['billing'], note: 'Seen.' }, options);
    desk.before(/job_statuses/, () => void desk.update(50, { priority: 'low' }, AGENT));

    const sent = await Promise.all(ids.map((id) => triage(id)));
    expect(ids.filter((_, at) => sent[at].kind !== 'delivered')).toEqual([50]);
    expect([count('PUT tickets/update_many'), count('GET tickets/show_many')]).toEqual([2, 2]);
    await Promise.all([50, 51].map((id) => triage(id, { isRepeat: true })));
    for (const id of ids)
      expect([desk.find(id).tags, byBot(id).length]).toEqual([['kept', 'billing'], 1]);
    expect((await write({ reply: 'Hi.' })).retryAfterMs).toBeGreaterThan(30_000);
  });

  it('touches only the tags that it names, and leaves no placeholder in any text', () => {
    const tags = fc.uniqueArray(fc.constantFrom(...'abcdef'));
    const text = fc.string({ unit: fc.constantFrom(...'{}% a') });
    const property = fc.property(tags, tags, tags, text, (present, add_tags, remove_tags, body) => {
      const params = { id: '1', last_comment_id: null, add_tags, remove_tags, note: 'a' };
      const { all } = planUpdate(params, { ticket: { tags: present } }).tags;
      const kept = present.filter((tag) => !remove_tags.includes(tag));
      expect(all.toSorted()).toEqual([...new Set([...kept, ...add_tags])].sort());
      expect(asPlainText(body)).not.toMatch(/\{[{%]/);
    });
    fc.assert(property, { seed: 7 });
  });
});
