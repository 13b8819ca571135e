import { describe, expect, it } from 'vitest';
import { jsonLines, TRIAGE } from '../support/project.ts';
import { REFUND, REFUND_SCENE } from '../support/refunds.ts';
import { answer, inputOf } from '../support/stub-model.ts';
import { givenShop } from './shop.ts';

const never = () => new Promise(() => undefined);
const refund = (amount) => answer('refund', { amount });
const PANEL = { ...REFUND_SCENE, panel: ['main', 'second', 'third'] };

async function givenOrder({ says = {}, scene, ...rest } = {}) {
  const project = await givenShop({
    script: ({ model }) => (says[model] ?? (() => refund(10)))(),
    scene: { ...PANEL, ...scene },
    ...rest,
  });
  await project.load('orders', [{ id: 'o1', status: 'delivered' }]);
  return { ...project, decideOne: async () => (await project.decide([{ order: 'o1' }]))[0] };
}

it('decides a refund from stored and fetched facts, by a vote, with a person above 50', async () => {
  const refunds = {
    description: 'A refund.',
    sop: 'sop.md',
    model: 'main',
    panel: ['main', 'second', 'third'],
    facts: {
      order: { from: 'orders', key: 'input.order_id' },
      stock: { call: 'shop', path: '/stock/{{ input.sku }}' },
    },
    actions: {
      refund: {
        risk: 'high',
        args: { properties: { item: { type: 'string' }, message: { type: 'string' } } },
        free_text: ['message'],
        choices: { item: 'facts.order.items.map(i, i.item_id)' },
        derive: { amount: 'facts.order.items.filter(i, i.item_id == args.item)[0].price' },
        auto_approve: 'derived.amount <= 50',
        effects: [
          { update: 'orders', key: 'input.order_id', set: { status: 'refunded' } },
          {
            call: 'shop',
            path: '/refunds',
            body: { order: '{{ input.order_id }}', amount: '{{ derived.amount }}' },
          },
        ],
      },
    },
  };
  const { run, load, decide, shop, journalOf } = await givenShop({
    script: (request) =>
      answer('refund', { item: inputOf(request).item, message: `From ${request.model}.` }),
    receiver: ({ method }) => (method === 'GET' ? { body: { count: 3 } } : undefined),
    scene: refunds,
  });
  const items = [
    { item_id: 'cheap', price: 12.1 },
    { item_id: 'dear', price: 157.61 },
  ];
  await load(
    'orders',
    ['1', '2'].map((id) => ({ id, items })),
  );

  const [waiting, automatic] = await decide([
    { sku: 'a/b?c', order_id: '1', item: 'dear' },
    { sku: 'a/b?c', order_id: '2', item: 'cheap' },
  ]);
  expect(waiting).toMatchObject({
    reason: 'needs_approval',
    derived: { amount: 157.61 },
    effects: [],
  });
  expect(automatic).toMatchObject({
    decided_by: 'model',
    args: { message: 'From main.' },
    effects: [{ status: 'delivered' }, { status: 'delivered' }],
  });
  expect((await run(['review', 'approve', waiting.id, '--json'])).lines).toMatchObject([
    { status: 'committed', decided_by: 'reviewer' },
  ]);
  expect(shop.taken).toMatchObject([
    { order: '2', amount: 12.1 },
    { order: '1', amount: 157.61 },
  ]);
  expect(shop.requests[0].path).toBe('/stock/a%2Fb%3Fc');
  expect((await journalOf(automatic.id)).find(({ kind }) => kind === 'tallied').rule).toBe(
    'derived.amount <= 50',
  );
});

describe('a vote', () => {
  const liar = () => refund(49);
  // If patience runs out before the facts are read, the vote next looks after a quarter of the time
  // that is left. By the default deadline, the silent seat would have been asked again by then.
  const impatient = (vote) => ({ vote, limits: { deadline: '30s' } });
  it.each([
    ['costs two calls when two agree', {}, {}, 2],
    ['outvotes a liar in the first seat', { main: liar }, {}, 3],
    ['does without a seat that refuses', { main: () => ({ refusal: 'No.' }) }, {}, 3],
    ['does without a silent first seat', { main: never }, impatient({ patience: '300ms' }), 3],
    ['does without a silent second seat', { second: never }, impatient({ patience: '300ms' }), 3],
    ['asks all at once if told to', { main: never }, impatient({ ask: 'all', patience: '1s' }), 3],
  ])('%s', async (_, says, scene, calls) => {
    const { decideOne, stub } = await givenOrder({ says, scene });
    expect(await decideOne()).toMatchObject({ status: 'committed', args: { amount: 10 } });
    expect(stub.requests.map(({ messages }) => messages.length)).toEqual(Array(calls).fill(2));
  });

  it.each([
    ['split', { main: liar, second: () => refund(1) }, {}],
    ['split', { third: liar }, { vote: { quorum: 'unanimous' } }],
    ['deadline', { second: never, third: never }, { limits: { deadline: '5s' } }],
  ])('ends in %s with every ballot, and no effect', async (reason, says, scene) => {
    const { decideOne, shop } = await givenOrder({ says, scene });
    const task = await decideOne();
    expect([task.status, task.reason, task.ballots.length, shop.taken]).toEqual([
      'review',
      reason,
      3,
      [],
    ]);
  });
});

describe('an approval', () => {
  const DEAR = {
    ...REFUND,
    args: { properties: { note: { type: 'string' } } },
    derive: { amount: 'facts.order.price' },
    auto_approve: false,
  };
  async function givenWaiting(scene = {}) {
    const world = await givenShop({
      script: () => answer('refund'),
      scene: { ...PANEL, actions: { refund: DEAR }, ...scene },
    });
    await world.load('orders', [{ id: 'o1', status: 'delivered', price: 100 }]);
    await world.decide([{ order: 'o1' }]);
    return {
      ...world,
      approve: (...flags) => world.run(['review', 'approve', 'stdin:1', ...flags]),
    };
  }

  it('with an edit binds the derived values too', async () => {
    const { load, approve, shop } = await givenWaiting();
    await load('orders', [{ id: 'o1', status: 'delivered', price: 480 }]);

    expect(await approve('--args', '{"note":"Sorry."}')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('derived values'),
    });
    expect(shop.requests).toEqual([]);
  });

  it('of a task from shadow mode needs a second look once the scene is live', async () => {
    const { write, approve, shop } = await givenWaiting({ mode: 'shadow' });
    write({ 'scenes/triage/scene.yaml': { ...TRIAGE, ...PANEL, actions: { refund: DEAR } } });

    expect([(await approve()).code, shop.taken.length]).toEqual([1, 0]);
    expect([(await approve()).code, shop.taken.length]).toEqual([0, 1]);
  });
});

describe('effects', () => {
  it('are not committed to when their connection lacks its secret', async () => {
    const { decideOne } = await givenOrder({ connection: { secret: '${UNSET_SHOP_SECRET}' } });
    expect(await decideOne()).toMatchObject({
      status: 'review',
      reason: 'bad_effect',
      detail: expect.stringContaining('UNSET_SHOP_SECRET'),
    });
  });

  it('that failed hold their subject, even after a person has committed past them', async () => {
    const { run } = await givenShop({
      script: () => answer('pay'),
      scene: { actions: { pay: { risk: 'low', subject: '"one"', effects: [{ call: 'shop' }] } } },
      receiver: (_, n) => (n === 1 ? { status: 400 } : undefined),
    });
    const reasonOf = async (id) =>
      (await run(['run', '-', '--json'], { stdin: jsonLines([{ id }]) })).lines[0].reason;

    expect([await reasonOf(1), await reasonOf(2)]).toEqual([null, 'subject_busy']);
    expect((await run(['review', 'approve', 'stdin:2'])).code).toBe(0);
    expect(await reasonOf(3)).toBe('subject_busy');
  });

  it('has none in shadow mode', async () => {
    const { decide, shop } = await givenOrder({ scene: { mode: 'shadow' } });
    expect(await decide([{ order: 'o1' }, { order: 'o1' }])).toMatchObject(
      Array(2).fill({ status: 'committed', shadow: true, effects: [] }),
    );
    expect(shop.requests).toEqual([]);
  });

  it('shows one that failed for good, and sends it again under the same key', async () => {
    const { run, shop } = await givenOrder({
      receiver: (_, n) =>
        n === 1 ? { status: 302, headers: { location: '/elsewhere' } } : undefined,
    });
    const decide = () => run(['run', '-', '--json'], { stdin: '{"id":"1","order":"o1"}\n' });
    const failed = await decide();
    expect([failed.code, failed.lines[0].effects[1].status]).toEqual([1, 'failed']);
    expect((await run(['review'])).stdout).toContain('stdin:1');

    await run(['retry', 'stdin:1']);
    expect((await decide()).lines[0].effects[1].status).toBe('delivered');
    expect(shop.requests).toMatchObject([
      { path: '/refunds' },
      { path: '/refunds', key: shop.requests[0].key },
    ]);
  });

  it('starts a new round when a fact changes under the vote', async () => {
    const world = await givenOrder({
      says: {
        second: () => world.load('orders', [{ id: 'o1', status: 'lost' }]).then(() => refund(10)),
      },
    });
    const task = await world.decideOne();
    expect([task.status, world.shop.requests]).toEqual(['rejected', []]);
    expect((await world.journalOf(task.id)).map(({ kind }) => kind)).toContain('reopened');
  });

  it('holds a subject until its effect is delivered, so that an outside fact is enough', async () => {
    const action = {
      ...REFUND,
      risk: 'low',
      auto_approve: undefined,
      effects: REFUND.effects.slice(1),
    };
    const { decide, shop } = await givenShop({
      script: () => refund(10),
      scene: {
        facts: { order: { call: 'shop', path: '/orders/{{ input.order }}' } },
        actions: { refund: action },
      },
      receiver: ({ method }) =>
        method === 'GET'
          ? { body: { status: shop.taken.length > 0 ? 'refunded' : 'delivered' } }
          : new Promise((done) => setTimeout(done, 300)),
    });
    const tasks = await decide(Array(10).fill({ order: 'o1' }));
    expect([
      shop.taken.length,
      tasks.filter(({ status }) => status === 'committed').length,
    ]).toEqual([1, 1]);
  });

  it('lets a model name the intent while code routes the ticket on', async () => {
    const args = { properties: { intent: { enum: ['billing'] } }, required: ['intent'] };
    const effects = [
      { submit: '{{ args.intent }}', input: { text: '{{ input.text }}' } },
      { insert: 'log', when: 'false', set: {} },
    ];
    const { run, decide } = await givenShop({
      script: ({ messages }) =>
        messages[0].content.startsWith('Bill.')
          ? answer('note')
          : answer('pass_on', { intent: 'billing' }),
      scene: { actions: { pass_on: { risk: 'low', args, effects } } },
      files: {
        'scenes/billing/scene.yaml': {
          description: 'Bills.',
          sop: 'sop.md',
          model: 'main',
          actions: { note: { risk: 'low' } },
        },
        'scenes/billing/sop.md': 'Bill.',
      },
    });
    expect((await decide([{ text: 'Hm.' }], '--scene', 'triage'))[0].effects).toMatchObject([
      { kind: 'submit', status: 'delivered' },
    ]);
    expect((await run(['show', 'stdin:1/1', '--json'])).lines).toMatchObject([
      { scene: 'billing', status: 'committed', action: 'note' },
    ]);
  });
});
