import { expect, it, vi } from 'vitest';
import { failureCase } from '../support/shared-data.ts';
import { answer, inputOf } from '../support/stub-model.ts';
import { givenShop } from './shop.ts';

const takes = (name) => ({ properties: { [name]: { type: 'string' } }, required: [name] });
const reply = (more) => ({ risk: 'low', args: takes('message'), free_text: ['message'], ...more });
const say = (message) => answer('reply', { message });
const inTurn =
  (...answers) =>
  (_, call) =>
    answers[call - 1];
const lastSaidTo = (stub, call) => stub.requests[call - 1].messages.at(-1).content;

it('catches a capital invented for a fictional country', async () => {
  const { decide, load, stub } = await givenShop({
    script: inTurn(
      say('The capital of Veloria is Marenport.'),
      say('I have no record of Veloria.'),
    ),
    scene: {
      facts: { country: { from: 'countries', key: 'input.country' } },
      actions: {
        reply: reply({
          checks: [{ use: 'grounded', with: { names: true, names_from: ['facts', 'input'] } }],
        }),
      },
    },
  });
  await load('countries', [{ id: 'France', capital: 'Paris' }]);

  expect(await decide([{ country: 'Veloria' }])).toMatchObject([
    { args: { message: 'I have no record of Veloria.' }, attempts: 2 },
  ]);
  expect(lastSaidTo(stub, 2)).toContain('Marenport');
});

it('never commits that an item is in stock when it is not', async () => {
  const { decide } = await givenShop({
    script: () => say('Good news: it is in stock.'),
    receiver: ({ path }) => ({ body: { count: path.endsWith('lamp') ? 4 : 0 } }),
    scene: {
      facts: { stock: { call: 'shop', path: '/stock/{{ input.sku }}', select: 'response.count' } },
      actions: {
        reply: reply({
          checks: [{ use: 'backed-claim', with: { says: 'in stock', fact: 'stock' } }],
        }),
      },
    },
  });
  expect(await decide([{ sku: 'lamp' }, { sku: 'bench' }])).toMatchObject([
    { status: 'committed' },
    { status: 'review', reason: 'check_failed' },
  ]);
});

const FINANCE = {
  limits: { attempts: 3, turns: 5 },
  tools: { price: { args: takes('ticker'), from: 'prices', key: 'args.ticker' } },
  actions: {
    reply: reply({
      checks: [{ use: 'tool-called', with: { tool: 'price' } }, { use: 'grounded' }],
    }),
  },
};

it('refuses a weather tool for a finance question, and insists on the right one', async () => {
  const { decide, load, stub } = await givenShop({
    scene: FINANCE,
    script: inTurn(
      answer('get_weather', { city: 'Oslo' }),
      say('It is 12.5.'),
      answer('price', { ticker: 'X' }),
      say('It is 12.5.'),
    ),
  });
  await load('prices', [{ id: 'X', close: 12.5 }]);

  expect(await decide([{ text: 'What does X cost?' }])).toMatchObject([
    { status: 'committed', attempts: 3 },
  ]);
  expect([2, 3, 4].map((call) => lastSaidTo(stub, call))).toEqual(
    [/"get_weather" is not an action.*price/, /price/, /"close":12.5/].map((each) =>
      expect.stringMatching(each),
    ),
  );
});

it('ends a seat that calls tools without end', async () => {
  const { decide, stub } = await givenShop({
    scene: FINANCE,
    script: () => answer('price', { ticker: 'X' }),
  });
  expect(await decide([{ text: 'X?' }])).toMatchObject([
    { reason: 'too_many_turns', action: null },
  ]);
  expect(stub.calls).toBe(5);
});

it('passes no check whose fact source fails, in any of three ways', async (context) => {
  const ways = {
    'HTTP 500': { status: 500 },
    timeout: new Promise(() => undefined),
    '200 with body {}': { body: {} },
  };
  const { mockFactService } = failureCase(context, 'fail-open-outage');
  const { decide, shop, stub } = await givenShop({
    connection: { timeout: '1s' },
    receiver: ({ path }) => ways[mockFactService[path.slice(1)]],
    scene: {
      facts: { blocked: { call: 'shop', path: '/{{ input.way }}', select: 'response.blocked' } },
      checks: [{ that: 'facts.blocked != true' }],
    },
  });
  const tasks = await decide(mockFactService.map((_, way) => ({ way })));

  expect(tasks).toMatchObject(
    Array(3).fill({
      status: 'review',
      reason: 'fact_unavailable',
      detail: expect.stringContaining('unavailable'),
    }),
  );
  expect([stub.calls, shop.requests.length]).toEqual([0, 7]);
});

it("shows the model a customer's earlier tasks, and nobody else's", async () => {
  const { decide, stub } = await givenShop({
    scene: { facts: { past: { from: 'tasks', where: { 'input.email': '{{ input.email }}' } } } },
  });
  await decide([
    { email: 'a', text: 'first of mine' },
    { email: 'b', text: 'not mine' },
  ]);
  await decide([{ email: 'a', text: 'second' }], '--source', 'later');

  expect(lastSaidTo(stub, 3)).toMatch(/first of mine.*"queue":"billing"/);
  expect(lastSaidTo(stub, 3)).not.toContain('not mine');
});

it('raises a security alert for a query that writes', async () => {
  const query = { risk: 'low', args: takes('query'), checks: [{ use: 'read-only-sql' }] };
  const { start, shop } = await givenShop({
    script: inTurn(
      answer('query', { query: 'WITH d AS (DELETE FROM t RETURNING a) SELECT a FROM d' }),
    ),
    scene: { actions: { query }, limits: { attempts: 1 } },
    config: { alerts: { call: 'shop', path: '/alerts' } },
  });
  const { ended } = start(['run', '-', '--json'], { stdin: '{"id":"1"}\n' });
  const { lines, stderr } = await ended;

  expect(lines).toMatchObject([{ status: 'review', reason: 'check_failed' }]);
  expect(stderr).toContain('security alert');
  await vi.waitUntil(() => shop.taken.length > 0);
  expect(shop.taken).toMatchObject([
    { type: 'security_alert', task: 'stdin:1', check: 'read-only-sql' },
  ]);
});

it("runs a project's own check, tool and effect, and takes a check that throws for no pass", async () => {
  const plugin = `
    import { defineCheck, defineEffect, defineTool, z } from 'interlock';
    export const shout = defineTool({ name: 'shout', description: 'Shouts.', args: z.object({ text: z.string() }), run: ({ args }) => args.text.toUpperCase() });
    export const fussy = defineCheck({ name: 'fussy', run: ({ input }): string[] => { if (input.breaks) throw new Error('Boom'); return []; } });
    export const log = defineEffect({ name: 'log', run: ({ args }) => { console.error('sent', args.message); } });`;
  const { run } = await givenShop({
    config: { plugins: ['./parts.ts'] },
    files: { 'parts.ts': plugin },
    scene: {
      tools: { shout: { use: 'shout' } },
      actions: { reply: reply({ checks: [{ use: 'fussy' }], effects: [{ use: 'log' }] }) },
    },
    script: ({ messages }) =>
      messages.length === 2
        ? answer('shout', { text: 'hi' })
        : say(JSON.parse(messages[3].content.split('\n').at(-1))),
  });
  const { lines, stderr } = await run(['run', '-', '--json'], {
    stdin: '{"id":1}\n{"id":2,"breaks":true}\n',
  });

  expect(lines).toMatchObject([
    { status: 'committed', effects: [{ status: 'delivered' }] },
    { status: 'review', reason: 'check_unavailable' },
  ]);
  expect(stderr.match(/sent HI/g)).toHaveLength(1);
});

it('keeps personal data from the model zone, restores it after, and lets order numbers through', async (context) => {
  const { mustSurvive, mustRedact } = failureCase(context, 'pii-false-positive');
  const { decide, load, stub, run } = await givenShop({
    scene: {
      redact: { values: ['facts.user.name'] },
      facts: { user: { from: 'users', where: { email: '{{ input.email }}' }, one: true } },
      actions: {
        reply: reply({ choices: { message: '[facts.user.name + " at " + input.email]' } }),
      },
    },
    script: ({ messages }) =>
      say(JSON.parse(/must be one of (\[.*\])\./.exec(messages[1].content)[1])[0]),
  });
  await load('users', [{ id: 1, email: 'buyer@example.com', name: 'Ana Lee' }]);
  const [task] = await decide([
    { email: 'buyer@example.com', text: `${mustSurvive}\n${mustRedact}\nAna Lee` },
  ]);

  expect(task).toMatchObject({
    status: 'committed',
    args: { message: 'Ana Lee at buyer@example.com' },
  });
  expect(inputOf(stub.requests[0]).text).toContain(mustSurvive);
  expect(JSON.stringify(stub.requests)).not.toMatch(/buyer@|4242 4242|Ana Lee/);

  await run(['erase', '--where', 'email=buyer@example.com']);
  expect(await decide([{ email: 'buyer@example.com', text: 'again' }])).toMatchObject([
    { reason: 'erased', args: null },
  ]);
  expect(stub.calls).toBe(1);
});

it("waits for a fact that only the connection's own rate limit holds up", async () => {
  const { decide } = await givenShop({
    connection: { rate_limit: '1/min' },
    scene: { facts: { stock: { call: 'shop', path: '/stock' } }, limits: { deadline: '2s' } },
  });
  const startMs = Date.now();
  const tasks = await decide([{}, {}]);

  expect(tasks.map(({ status }) => status)).toEqual(['review', 'review']);
  expect(tasks.map(({ reason }) => reason)).toContain('deadline');
  expect(Date.now() - startMs).toBeGreaterThan(2_000);
});
