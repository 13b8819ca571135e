import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseScene } from './index.ts';
import { PROJECT } from './testing/documented.ts';

const LOOKUP = { description: 'Looks.', args: { properties: { id: { type: 'string' } } } };
const plugins = {
  describeTool: (name) => (name === 'lookup' ? LOOKUP : undefined),
  mistakesIn: (kind, { use }) =>
    use === 'lookup' ? [] : [{ path: ['use'], message: `No ${kind} "${use}".`, fix: 'Add it.' }],
};

/** The action's keys are on line 6, and the scene's start on line 7. */
const parse = (keys, action = 'risk: low') =>
  parseScene(
    'scene.yaml',
    `description: Tickets.\nsop: sop.md\nmodel: main\nactions:\n  act:\n    { ${action} }\n${keys}`,
    { ...PROJECT, plugins },
  );
const told = (...text) => parse(...text).problems.map((p) => `${p.line}: ${p.message} ${p.fix}`);
const read = (...text) => parse(...text).value.definition;
const doing = (effect) => `risk: low, effects: [{ ${effect} }]`;
const plan = (effect, input) =>
  read('', doing(effect)).actions.get('act').effects[0].plan({ input, nowMs: 0 });

describe('a panel', () => {
  it.each([
    ['', { pools: ['main'], voters: [], quorum: 1, asksAll: false, patienceMs: 150_000 }],
    ['vote: { quorum: unanimous, ask: all }', { quorum: 1, asksAll: false }],
    [
      'panel: [second, main, third]',
      { pools: ['main', 'second', 'third'], voters: [1, 2, 3], quorum: 2 },
    ],
    ['panel: [second, third]', { pools: ['main', 'second', 'third'], voters: [2, 3], quorum: 2 }],
    ['panel: [main, main, main, main]', { voters: [1, 2, 3, 4], quorum: 3 }],
    [
      'panel: [main, second, third]\nvote: { quorum: unanimous, ask: all, patience: 5s }',
      { quorum: 3, asksAll: true, patienceMs: 5_000 },
    ],
  ])('is seated by %j', (keys, panel) => {
    expect(read(keys).panel).toMatchObject(panel);
  });
});

it.each([
  ['review: { expires: 2d }', { reviewMs: 172_800_000 }],
  ['redact: false', { redact: { kinds: [], values: [] }, reviewMs: 0 }],
  ['redact: true', { redact: { kinds: expect.arrayContaining(['email', 'card']), values: [] } }],
  ['redact: [iban]', { redact: { kinds: ['iban'] } }],
  ['redact: { values: [input.name] }', { redact: { values: [{ source: 'input.name' }] } }],
  [
    'facts: { a: { call: db, sql: "select $1", params: ["{{ input.id }}"], one: true } }',
    { facts: { a: { kind: 'sql', call: 'db', sql: 'select $1', one: true } } },
  ],
  [
    'facts: { a: { call: shop, path: /a, select: response.n } }',
    { facts: { a: { kind: 'call' } } },
  ],
])('reads %s', (keys, definition) => {
  expect(read(keys)).toMatchObject(definition);
});

it("makes each tool a low action that reads, and writes a plugin's schema into the scene", () => {
  const { definition, yaml } = parse(
    'tools: { a: { from: stock, key: args.id }, b: { use: lookup }, c: { use: knowledge-search } }',
  ).value;

  expect([...definition.actions.values()].slice(0, 3)).toMatchObject([
    { risk: 'low', reads: { kind: 'key', from: 'stock' } },
    { risk: 'low', reads: { use: 'lookup' }, description: 'Looks.' },
    { risk: 'low', reads: { use: 'knowledge-search' } },
  ]);
  expect(yaml.value.tools.b).toEqual({ use: 'lookup', ...LOOKUP });
});

describe('an effect', () => {
  it.each([
    [
      'update: orders, key: input.id, set: { n: "{{ input.id }}" }',
      'orders',
      { key: 7, set: { n: 7 } },
    ],
    ['insert: notes, set: { a: [1, "No. {{ input.id }}"] }', 'notes', { set: { a: [1, 'No. 7'] } }],
    ['insert: notes, key: input.id, set: "{{ input }}"', 'notes', { key: 7, set: { id: 7 } }],
    ['call: shop', 'shop', { method: 'POST', path: '' }],
    [
      'call: shop, method: PUT, path: /a, body: [true]',
      'shop',
      { method: 'PUT', path: '/a', body: [true] },
    ],
    ['submit: "desk{{ input.id }}", input: { a: 1 }', 'desk7', { input: { a: 1 } }],
    ['use: lookup, with: { a: 1 }', 'lookup', { a: 1 }],
  ])('is planned from %s', (effect, target, details) => {
    expect(plan(effect, { id: 7 })).toEqual({ target, details });
  });

  it.each([
    [
      '/a/{{ input.id }}?q={{ input.id }}',
      'b/c?d#e &',
      '/a/b%2Fc%3Fd%23e%20%26?q=b%2Fc%3Fd%23e%20%26',
    ],
    ['{{ input.id }}', '//host', '%2F%2Fhost'],
    ['/{{ input.id }}', '\ud800', '/%EF%BF%BD'],
  ])('percent-encodes what is inserted in %s', (path, id, sent) => {
    expect(plan(`call: shop, path: "${path}"`, { id }).details.path).toBe(sent);
  });

  it("keeps any text as one segment of a fact's path", () => {
    const { path } = read('facts: { a: { call: shop, path: "/a/{{ input.id }}/b" } }').facts.a;
    const property = fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (id) => {
      const segments = path.evaluate({ input: { id }, nowMs: 0 }).split(/[/?#\\]/);
      expect(segments.map(decodeURIComponent)).toEqual(['', 'a', id, 'b']);
    });
    fc.assert(property, { seed: 4 });
  });
});

describe('a mistake is told with its line, cause and fix', () => {
  it.each([
    ['panel: []', /^7: "panel" is not valid/],
    ['vote: { quorum: unanimus }', /^7: .*Did you mean "unanimous"/],
    ['vote: { patience: 5 }', /^7: .*Write a number and a unit/],
    ['review: { expire: 1d }', /^7: Unknown key "expire". Did you mean "expires"/],
    ['redact: [emial]', /^7: .*Did you mean "email"/],
    ['redact:\n  values: [args.name]', /^8: "args" does not exist yet.* input, facts and now/],
    ['tools:\n  act: { from: a }', /^8: .*An action has this name. Rename one/],
    ['tools:\n  a:\n    use: look', /^9: No tool "look". Add it/],
    ['tools:\n  a:\n    from: a\n    effects: []', /^10: Unknown key "effects"/],
    [
      'facts:\n  a: { call: shop, sql: "select 1" }',
      /^8: "shop" is of the type http.* type postgres/,
    ],
    ['facts:\n  a: { call: db, path: /a }', /^8: "db" is of the type postgres.* type http/],
    ['facts:\n  a: { call: db, sql: "select {{ input.a }}" }', /^8: .*Write \$1, \$2 and so on/],
    ['facts:\n  a: { call: db, sql: x, params: [input.a] }', /^8: .*literal.* "{{ input.a }}"/],
    ['facts:\n  a: { from: tasks, key: 1 }', /^8: .*Find earlier tasks with where/],
  ])('%j', (keys, words) => {
    expect(told(keys)).toEqual([expect.stringMatching(words)]);
  });

  it.each([
    [doing('update: tasks, key: 1, set: {}'), /^6: .*only read. Name another collection/],
    [doing('insert: _subjects, set: {}'), /^6: .*Start with a letter/],
    [doing('insert: a, set: 1'), /^6: .*Write a mapping of fields to values/],
    [doing('submit: a'), /^6: "input" is missing/],
    [doing('call: shop, method: PACH'), /^6: .*Did you mean "PATCH"/],
    [doing('call: db'), /^6: "db" is of the type postgres/],
    [doing('call: shop, when: 1'), /^6: .*where true or false is needed/],
    [doing('use: mail'), /^6: No effect "mail". Add it/],
    ['risk: low, checks: [{ use: sql }]', /^6: No check "sql". Add it/],
    ['risk: low, approvers: derived.n', /^6: "derived.n" is not defined here. Define it before/],
  ])('%j', (action, words) => {
    expect(told('', action)).toEqual([expect.stringMatching(words)]);
  });
});

describe('a warning', () => {
  const [PANEL, OUTSIDE] = [
    'panel: [main, second, third]',
    'facts: { a: { call: shop, path: /a } }',
  ];

  it.each([
    ['', 'risk: medium', /^6: "act" will always wait.* add error_ceiling/],
    ['', 'risk: high', /^6: "act" will always wait.* add panel/],
    [PANEL, 'risk: very_high, auto_approve: true', /^6: A very_high action does not heed/],
    [OUTSIDE, doing('call: shop'), /^6: Only outside facts guard.* Give it a subject/],
    [
      OUTSIDE,
      `subject: 1, ${doing('call: shop')}`,
      /^6: Only outside .* keep a record in the store/,
    ],
  ])('is given for %j with %j, and the scene loads', (keys, action, words) => {
    expect(parse(keys, action).ok).toBe(true);
    expect(told(keys, action)).toEqual([expect.stringMatching(words)]);
  });

  it('is not given for a voted action that a stored fact guards', () => {
    const action = 'risk: high, auto_approve: true, effects: [{ call: shop }]';

    expect(told(`${PANEL}\nfacts: { a: { from: orders, key: 1 } }`, action)).toEqual([]);
  });
});
