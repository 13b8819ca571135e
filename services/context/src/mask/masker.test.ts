import { judge, mapTexts, turnsOf } from '@interlock/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  aJournal,
  anAnswer,
  argsIn,
  aScene,
  entry,
} from '../../../../packages/core/src/testing/given.ts';
import { says, steps, takes, taskOf } from '../../../../packages/core/src/testing/given.ts';
import { failureCase } from '../../../../test/support/shared-data.ts';
import { nextPrompt } from '../next-prompt.ts';
import { promptOf } from '../prompt/prompt.ts';

const FACTS = { facts: { user: { from: 'users' } } };
const LISTS = { values: ['facts.user'] };
const PNG = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.alloc(600_000, 'ab1')]);
const NOTICE = '[attachment: image/png, 600 kB. You cannot see it, so do not guess what it holds.]';

function ask(scene, journal, isLocal = false) {
  const profile = { contextTokens: 8_000, isLocal };
  const draft = nextPrompt(taskOf(journal), scene, { seat: 1, pool: 'main', profile, nonce: 'n' });
  if (draft.body.$case !== 'prompted') return draft.body.value;
  const task = taskOf([...journal, { atMs: 0, ...draft }]);
  const { prompted } = turnsOf(task).at(-1);
  const { messages, schemaJson } = promptOf(task, scene, prompted);
  return {
    ...prompted,
    schemaJson,
    text: messages.map(({ text }) => text).join('\n'),
    input: JSON.parse(messages[1].text.split('# Task\n\n').at(-1)),
    judge: (answer) => judge(task, scene, anAnswer(answer)),
  };
}

function under(redact, given, isLocal = false, keys = {}) {
  const scene = aScene({ redact, ...FACTS, ...keys });
  return ask(scene, aJournal(scene, given), isLocal);
}

const [CARD, ID, SECRET, EMAIL] = [
  '4111 1111 1111 1111',
  '12345678Z',
  'hunter22',
  'ann@example.com',
];

it.each([
  [undefined, 'hosted', [CARD, ID, SECRET]],
  [undefined, 'local', []],
  [false, 'hosted', []],
  [['email'], 'hosted', [EMAIL]],
  [true, 'local', [CARD, ID, SECRET, EMAIL]],
])('under redact %j, keeps from a %s model %j', (redact, model, values) => {
  const text = `${CARD}, ${ID}, password: ${SECRET} for ${EMAIL}, order 4111111111111112.`;
  const asked = under(redact, { input: { text } }, model === 'local');

  expect(Object.values(asked.hidden)).toEqual(values);
  for (const value of [CARD, ID, SECRET, EMAIL])
    expect(asked.text.includes(value)).toBe(!values.includes(value));
});

it('hides the cards, phone numbers and names that have been seen to leak', (context) => {
  const seen = (kind) => failureCase(context, kind);
  const shown = (redact, text, user) =>
    under(redact, { input: { text }, facts: { user } }).input.text;
  const [name, word] = [seen('redact-name'), seen('redact-common-word')];
  const { mustSurvive } = seen('pii-false-positive');

  expect(shown(undefined, seen('redact-card')).join()).not.toMatch(/4012|8888|5555|4444|1881/);
  expect(shown(true, seen('redact-phone')).join()).not.toMatch(/\d\d/);
  expect(shown(LISTS, name.text, name.values).join()).not.toMatch(/Marta|Vogelsang/);
  expect(shown(LISTS, word.text, word.values)).toBe(word.text);
  expect(shown(true, mustSurvive)).toBe(mustSurvive);
});

it('gives a value one placeholder, be it in the input, a fact or the name of a field', () => {
  const facts = { user: [{ email: EMAIL, 'bob@example.com': true }] };

  expect(under(['email'], { input: { text: EMAIL }, facts }).text).toContain(
    '{"user":[{"email":"[EMAIL_1]","[EMAIL_2]":true}]}',
  );
});

it('goes by the fields, hides numbers as texts, and finds a value again where it has no label', () => {
  const input = {
    text: 'Mine is 123 456 782',
    paid: 4012888888881881,
    order_id: '4242424242424242',
    passport: { number: 'C01X00T47' },
    fields: [{ name: 'BSN', value: 123456782 }],
    secret: true,
  };

  expect(under(undefined, { input }).input).toEqual({
    ...input,
    text: 'Mine is [IDENTITY_1]',
    paid: '[CARD_2]',
    passport: { number: '[IDENTITY_3]' },
    fields: [{ name: 'BSN', value: '[IDENTITY_4]' }],
  });
});

it('restores all that it masks to just what was written', () => {
  const unit = fc.constantFrom(
    `${CARD},`,
    `${EMAIL} `,
    'ANN',
    'Roé',
    'ann',
    ...' \n"\\é😀\u0001\ud800',
    '[EMAIL_1]',
  );
  const texts = fc.array(fc.string({ unit }), { maxLength: 4 });
  const actions = {
    act: { risk: 'low', args: takes({ texts: { type: 'array', items: { type: 'string' } } }) },
  };
  const scene = aScene({ redact: LISTS, ...FACTS, actions });
  const holds = fc.property(texts, (all) => {
    const asked = ask(
      scene,
      aJournal(scene, { input: { texts: all }, facts: { user: 'Ann Roe' } }),
    );
    const restored = mapTexts(asked.input, (text) =>
      text.replace(/\[[A-Z]+_\d+\]/g, (name) => asked.hidden[name] ?? name),
    );
    expect(restored).toEqual({ texts: all });
    expect(asked.text).not.toMatch(/1111|@example/);
  });
  fc.assert(holds, { seed: 3, numRuns: 200 });
});

it('asks nobody rather than show what a broken expression would have hidden', () => {
  expect(under({ values: ['input.absent'] }).reason).toBe('expression_error');
});

it('never gives out a placeholder that the ticket holds in any spelling', () => {
  const given = { input: { text: 'Who is [EMAIL_1] or email_2?' }, facts: { user: EMAIL } };

  expect(under(true, given).hidden).toEqual({ '[EMAIL_3]': EMAIL });
});

function afterTool(result, redact) {
  const scene = aScene({ redact, tools: { look: { from: 'users' } } });
  const prompt = { hidden: { '[EMAIL_1]': EMAIL } };
  const called = aJournal(scene, { input: { text: EMAIL }, answers: [says('look')], prompt });
  return ask(scene, [
    ...called,
    entry(steps.tool(1), 'tool', { resultJson: '', error: '', ...result }),
  ]);
}

it.each([
  [{ resultJson: '"bob@example.com"' }, { '[EMAIL_2]': 'bob@example.com' }],
  [{ error: 'No user\nbob@example.com here.' }, { '[EMAIL_2]': 'bob@example.com' }],
  [{ resultJson: '"Dear [EMAIL_1]"' }, { '[PRIVATE_2]': '[EMAIL_1]' }],
])("keeps the last turn's placeholders, and adds what a tool said: %j", (result, added) => {
  const { hidden, text } = afterTool(result, ['email']);

  expect(hidden).toEqual({ '[EMAIL_1]': EMAIL, ...added });
  expect(text).not.toContain('@');
});

function feedbackOn(text, error, redact) {
  const scene = aScene({ redact, tools: { look: { from: 'users' } } });
  const { hidden } = ask(scene, aJournal(scene, { input: { text } }));
  const called = aJournal(scene, { input: { text }, answers: [says('look')], prompt: { hidden } });
  const asked = ask(scene, [...called, entry(steps.tool(1), 'tool', { resultJson: '', error })]);
  return JSON.parse(/The tool failed: (.*)/.exec(asked.text)[1]);
}

it.each([
  ['my PIN is 4821', 'states "4821", or\n4821', 'states "[SECRET_1]", or\n[SECRET_1]'],
  ['cvv 737', 'states "737" in 3 places', 'states "[CARD_1]" in 3 places'],
  ['DNI 12.345.678-Z', '"678-Z", 12', '"[IDENTITY_1]-[IDENTITY_1]", [IDENTITY_1]'],
  ['password: Summer2024!x', 'Summer2024 or summer', '[SECRET_1] or [SECRET_1]'],
  ['password: sunshine', '"sunshine" is too short.', '"[SECRET_1]" is too short.'],
  ['password: a#b$c%1', 'a#b$c%1 is wrong', '[SECRET_1] is wrong'],
  ['4012888888881881', 'ends in 81, at most 2', 'ends in [CARD_1], at most 2'],
  ['matthew1984@example.com', 'the user matthew1984', 'the user [EMAIL_1]', true],
  [
    '215 Elm Road, Suite 9',
    '"215", "9"',
    '"[PRIVATE_1]", "[PRIVATE_1]"',
    { values: ['input.text'] },
  ],
])('gives no piece of %j back as feedback', (text, error, shown, redact = undefined) => {
  expect(feedbackOn(text, error, redact)).toBe(shown);
});

it('hides a short value in the fault of a check', () => {
  const checks = [{ that: 'false', else: '"{{ args.message }}" is too short.' }];
  const scene = aScene({
    actions: { act: { risk: 'low', args: takes({ message: { type: 'string' } }), checks } },
  });
  const [answers, prompt] = [
    [says('act', { message: '[SECRET_1]' })],
    { hidden: { '[SECRET_1]': '4821' } },
  ];
  const { text } = ask(
    scene,
    aJournal(scene, { input: { text: 'my PIN is 4821' }, answers, prompt }),
  );

  expect(text).toContain('"[SECRET_1]" is too short.');
  expect(text).not.toContain('4821');
});

it('hides a card that is spread over fields, and no other row of numbers', () => {
  const rest = { years: [2021, 2022, 2023, 2024], sizes: ['4111', '1111', '1111', '1112'] };
  const input = {
    card: { p1: '4111', p2: '1111', p3: 1111, p4: '1111' },
    pin: 4821,
    a: 'x',
    rest: { a: 'x', years: rest.years, b: 'x', sizes: rest.sizes },
  };

  expect(under(undefined, { input }).input).toEqual({
    ...input,
    card: { p1: '[CARD_1]', p2: '[CARD_2]', p3: '[CARD_2]', p4: '[CARD_2]' },
    pin: '[SECRET_3]',
  });
});

it('takes a list of lines for one file', () => {
  const input = { lines: [...PNG.toString('base64').match(/.{1,76}/g), 'Bye'], after: 'x' };

  expect(under(undefined, { input }).input).toEqual({ lines: [NOTICE, 'Bye'], after: 'x' });
});

it.each([
  ['string', CARD],
  ['integer', 4012888888881881],
])('offers a hidden %s as a placeholder, and takes it back', (type, card) => {
  const act = { risk: 'low', args: takes({ card: { type } }), choices: { card: 'facts.user' } };
  const asked = under(undefined, { facts: { user: [card] } }, false, { actions: { act } });

  expect(asked.text).toContain('card must be one of ["[CARD_1]"]');
  expect(asked.schemaJson).toContain('"card":{"type":"string","enum":["[CARD_1]"]}');
  expect(argsIn(asked.judge(says('act', { card: '[CARD_1]' })))).toEqual({ card });
});

it.each([undefined, false])(
  'tells a model of files, wherever they are, under redact %s',
  (redact) => {
    const image = PNG.toString('base64');
    const input = { mails: [{ body: `"Hi"\n${image.replace(/.{76}/g, '$&\r\n')}\nBye` }] };
    const facts = { user: [`data:image/png;base64,${image}`, PNG.toJSON()] };
    const asked = under(redact, { input, facts }, redact === false);

    expect(asked.input).toEqual({ mails: [{ body: `"Hi"\n${NOTICE}\nBye` }] });
    expect(asked.text).toContain(JSON.stringify([NOTICE, { type: 'Buffer', data: NOTICE }]));
    expect(asked.attachments).toEqual(Array(3).fill({ type: 'image/png', bytes: PNG.length }));
    expect(asked.estimatedTokens).toBeLessThan(300);
  },
);

it("tells a model of a file in a tool's result or an example", () => {
  const json = JSON.stringify({ photo: PNG.toString('base64') });
  const base = aScene();
  const examples = [{ inputJson: json, action: 'reply', argsJson: '{}' }];
  const compared = entry(steps.examples, 'compared', { nearest: [{ example: 0, line: 1 }] });
  const scene = { ...base, source: { ...base.source, examples } };

  for (const { text } of [
    afterTool({ resultJson: json }),
    ask(scene, [...aJournal(base), compared]),
  ])
    expect(text).toContain(`{"photo":"${NOTICE}"}`);
});
