import { describe, expect, it } from 'vitest';
import { z } from '../../dist/index.js';
import { filed, opened, triageWith } from './scenes.ts';

const parcel = ({ input, args }) =>
  input.text.includes('parcel') && args.queue !== 'shipping' ? ['A parcel goes to shipping.'] : [];

it("sends a check's faults back, commits the next answer, and replays it", async () => {
  const scene = triageWith({}, { checks: [parcel] });
  const { app, main, decide } = await opened(scene, [filed('billing'), filed('shipping')]);

  const task = await decide({ text: 'Where is my parcel?' });

  expect(task).toMatchObject({ status: 'committed', ...filed('shipping'), attempts: 2 });
  expect(main.prompts[0].input).toEqual({ text: 'Where is my parcel?' });
  expect(main.prompts[1].messages.at(-1).text).toContain('A parcel goes to shipping.');
  expect(await app.replay(task.id)).toMatchObject({ mismatch: null });
});

it('calls functions for facts, tools and effects, and journals what they gave', async () => {
  const paid = [];
  const scene = triageWith(
    {
      facts: {
        user: async ({ input }) => ({ wrote: input.text }),
        plan: { from: 'plans', key: '"a"' },
      },
      tools: {
        price: {
          description: 'A price.',
          args: z.object({ of: z.string() }),
          run: ({ args }) => args.of.length,
        },
        motto: () => 'Onward.',
      },
    },
    {
      effects: [({ facts, tools, idempotencyKey }) => paid.push({ facts, tools, idempotencyKey })],
    },
  );
  const script = [{ action: 'price', args: { of: 'tea' } }, { action: 'motto' }, filed('billing')];
  const { app, main, decide } = await opened(scene, script);
  await app.load('plans', { a: { gold: true } });

  const task = await decide();

  expect(task.effects).toMatchObject([{ status: 'delivered' }]);
  expect(paid).toMatchObject([
    {
      facts: { user: { wrote: 'Hi.' }, plan: { gold: true } },
      tools: [{ result: 3 }, { result: 'Onward.' }],
      idempotencyKey: expect.any(String),
    },
  ]);
  expect(main.prompts[0].text).toContain('"wrote":"Hi."');
  expect(await app.replay(task.id)).toMatchObject({ mismatch: null });
});

describe("a scene's own check", () => {
  const spam = ({ input }) => (input.text === 'Spam' ? ['It is spam.'] : []);

  it.each([
    [spam, 'review'],
    [{ run: spam, on_fail: 'reject' }, 'rejected'],
  ])('stops a task before a model is asked', async (check, status) => {
    const { app, main, decide } = await opened(triageWith({ checks: [check] }));
    const task = await decide({ text: 'Spam' });
    expect(task).toMatchObject({ status, reason: 'check_failed', detail: 'It is spam.' });
    expect([main.prompts, await app.replay(task.id)]).toMatchObject([[], { mismatch: null }]);
    expect(await decide()).toMatchObject({ status: 'committed' });
  });

  it('binds a reviewer too, on what it says at the commit', async () => {
    let isOpen = true;
    const scene = triageWith({ mode: 'review', checks: [() => (isOpen ? [] : ['Closed.'])] });
    const { app, decide } = await opened(scene);
    const { id } = await decide();
    isOpen = false;
    await expect(app.review(id, { ruling: 'approve' })).rejects.toMatchObject({
      code: 'CHECK_FAILED',
    });
    isOpen = true;
    expect(await app.review(id, { ruling: 'approve' }, { by: 'Ana' })).toMatchObject({
      status: 'committed',
      reviewers: ['Ana'],
    });
  });
});

const broken = () => {
  throw new Error('No database.');
};

it.each([
  ['a fact that throws', { facts: { user: broken } }, {}, 'No database'],
  ['a fact that gives a Date', { facts: { user: () => ({ until: new Date() }) } }, {}, 'a Date'],
  ['a fact that gives a Response', { facts: { user: () => new Response() } }, {}, 'response'],
  ['a fact that gives nothing', { facts: { user: () => undefined } }, {}, 'returned nothing'],
  ["a scene's check that throws", { checks: [broken] }, {}, 'No database'],
  ['a check that throws', {}, { checks: [broken] }, 'No database'],
  ['a check that says true', {}, { checks: [() => true] }, 'no list of faults'],
])('commits nothing after %s', async (_, keys, action, words) => {
  const { decide } = await opened(triageWith(keys, action));
  expect(await decide()).toMatchObject({
    status: 'review',
    detail: expect.stringContaining(words),
  });
});

describe('zod', () => {
  it.each([
    ['a refinement', z.number().refine((n) => n % 2 === 0, 'Make it even'), 3, 4],
    ['a pattern with flags', z.string().regex(/^ab$/i), 'ac', 'AB'],
    ['a format', z.email(), 'ana@', 'ana@example.com'],
    ['a prefix', z.string().startsWith('A-'), 'B-1', 'A-1'],
    ['a whole number', z.int(), 1.5, 2],
    [
      'a union',
      z.discriminatedUnion('k', [
        z.object({ k: z.literal('a') }),
        z.object({ k: z.literal('b'), n: z.number() }),
      ]),
      { k: 'b' },
      { k: 'a' },
    ],
  ])('holds an answer to %s', async (_, value, bad, good) => {
    const script = [bad, good].map((each) => ({ action: 'file', args: { value: each } }));
    const { decide } = await opened(triageWith({}, { args: z.object({ value }) }), script);
    expect(await decide()).toMatchObject({
      status: 'committed',
      args: { value: good },
      attempts: 2,
    });
  });

  it('gives functions and the caller its defaults and transforms', async () => {
    const seen = [];
    const args = z.object({
      queue: z.string().transform((text) => text.length),
      rush: z.boolean().default(false),
    });
    const { decide } = await opened(
      triageWith({}, { args, effects: [(context) => seen.push(context.args)] }),
    );
    const whole = { queue: 7, rush: false };
    expect([(await decide()).args, seen]).toEqual([whole, [whole]]);
  });

  it('takes an input that it can coerce, and lets expressions read the fields that it leaves alone', async () => {
    const seen = [];
    const scene = triageWith(
      { input: z.object({ n: z.coerce.number(), at: z.coerce.date() }) },
      {
        args: z.object({ queue: z.string(), rush: z.boolean().default(false) }),
        checks: [{ that: 'args.queue != ""' }],
        effects: [({ input }) => seen.push(input)],
      },
    );
    await (await opened(scene)).decide({ n: '12', at: new Date(0) });
    expect(seen).toEqual([{ n: 12, at: new Date(0) }]);
  });

  it('refuses an input that does not fit, however it comes', async () => {
    const input = z.object({ text: z.string().refine((text) => text !== '', 'Say something') });
    const { app, main, decide } = await opened(triageWith({ input }));
    const refusal = (words) => ({ code: 'BAD_TASK', message: expect.stringContaining(words) });

    await expect(decide({ text: '' })).rejects.toMatchObject(refusal('input.text: Say something.'));
    await expect(app.submit({ scene: 'triage', input: { text: 1 } })).rejects.toMatchObject(
      refusal('input.text must be of type string'),
    );
    for (const text of ['', 1])
      expect(await app.submit({ input: { text } }, { waitSeconds: 20 })).toMatchObject({
        status: 'review',
        reason: 'check_failed',
      });
    expect(main.prompts).toEqual([]);
    expect(await decide({ text: 'Hi.', more: 1 })).toMatchObject({ status: 'committed' });
  });
});

it.each([
  [
    { modell: 'main' },
    {},
    'The scene "triage", at modell: error: Unknown key "modell". Did you mean "model"?',
  ],
  [{ model: 'mian' }, {}, 'no model named "mian"'],
  [{ sop: 'gone.md' }, {}, 'There is no file "gone.md"'],
  [{ match: () => true }, {}, '"match" takes no function'],
  [{}, { auto_approve: () => true }, 'auto_approve" takes no function'],
  [{}, { risk: undefined }, 'Every action needs a tier'],
  [{}, { args: z.object({ at: z.date() }) }, 'file.args: Date cannot be represented'],
  [{ sop: './policy.markdown' }, {}, 'There is no file'],
  [{}, { check: [() => []] }, '"actions.file.check.0" takes no function'],
  [{}, { args: z.object({ n: z.number().default(Math.random) }) }, 'the same each time'],
  [
    {},
    { args: z.object({ n: z.string().default('z') }), choices: { n: '["a"]' } },
    'zod may change "n"',
  ],
  [
    {},
    {
      args: z.object({ n: z.number().transform((n) => n * 100) }),
      checks: [{ that: 'args.n <= 50' }],
    },
    'zod may change "n"',
  ],
  [{}, { args: z.string() }, 'must be an object'],
  [{}, { args: { _def: {} } }, 'zod 3'],
])('names the mistake in %j %j', async (keys, action, words) => {
  await expect(opened(triageWith(keys, action))).rejects.toMatchObject({
    code: 'BAD_CONFIG',
    message: expect.stringContaining(words),
  });
});

it('gives a scene another version when a function changes, and only then', async () => {
  const versionWith = async (check) =>
    (await (await opened(triageWith({}, { checks: [check] }))).app.scenes())[0].version;
  const [first, again, other] = await Promise.all([parcel, parcel, () => []].map(versionWith));
  expect([again === first, other === first]).toEqual([true, false]);
});

describe('an approval', () => {
  const set = { amount: '{{ facts.total }}' };

  it.each([
    ['a function', () => undefined, 'PROPOSAL_CHANGED'],
    ['an insert', { insert: 'paid', set }, 'PROPOSAL_CHANGED'],
    ['an insert that reads none', { insert: 'paid', set: { amount: 1 } }, 'committed'],
    ['an update', { update: 'paid', key: '"a"', set }, 'committed'],
  ])('of %s, after the facts have changed, is %s', async (_, effect, first) => {
    let total = 40;
    const scene = triageWith(
      { mode: 'review', facts: { total: () => total } },
      { effects: [effect] },
    );
    const { app, decide } = await opened(scene);
    await app.load('paid', { a: {} });
    const { id } = await decide();
    const approve = () =>
      app.review(id, { ruling: 'approve' }).then(
        ({ status }) => status,
        ({ code }) => code,
      );
    total = 4_000;

    expect(await approve()).toBe(first);
    if (first !== 'committed')
      expect([(await app.brief(id)).facts, await approve()]).toEqual([{ total }, 'committed']);
    expect(await app.replay(id)).toMatchObject({ mismatch: null });
  });

  it('resolves once its effects are delivered, and counts a refused fetch as a failure', async () => {
    const effects = [() => undefined, () => new Response('', { status: 500 })];
    const { app, decide } = await opened(triageWith({ mode: 'review' }, { effects }));
    expect((await app.review((await decide()).id, { ruling: 'approve' })).effects).toMatchObject([
      { status: 'delivered' },
      { status: 'pending', detail: expect.stringContaining('500') },
    ]);
  });
});
