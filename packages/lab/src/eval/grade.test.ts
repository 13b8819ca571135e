import { describe, expect, it } from 'vitest';
import { aScene, takes } from '../../../core/src/testing/given.ts';
import { caseOf } from '../cases/case.ts';
import { checkerOf } from './check.ts';
import { grade } from './grade.ts';

const text = { type: 'string' };
const items = {
  type: 'array',
  items: { type: 'object', ...takes({ sku: text, n: { type: 'integer' } }) },
};
const compiled = aScene({
  facts: { order: { from: 'orders', key: '"1"' } },
  tools: { find_order: { from: 'orders', key: '"1"' } },
  actions: {
    refund: {
      risk: 'high',
      args: takes({ items, to: text, message: text, coupon: text, stops: { type: 'array' } }, [
        'items',
        'to',
        'message',
      ]),
      free_text: ['message'],
      unordered: ['items'],
    },
    close: { risk: 'low' },
  },
});
const scene = { ...compiled, source: { documents: [{ path: 'returns.md' }] } };
const checked = (expected, more) =>
  checkerOf(scene)(caseOf(scene, 1, { input: { text: 'Hi' }, expect: expected, ...more }));

const [MUG, PAN] = [
  { sku: 'mug', n: 1 },
  { sku: 'pan', n: 2 },
];
const ARGS = { items: [MUG, PAN], to: 'card', message: 'Sorry.' };
const COMMITTED = {
  status: 'committed',
  reason: null,
  detail: null,
  action: 'refund',
  args: ARGS,
  decided_by: 'model',
  called: ['find_order'],
  retrieved: ['returns.md#12'],
};
const held = (reason) => ({ status: 'review', reason, decided_by: null });
const missesOf = (expected, ending) => grade(scene, checked(expected), { ...COMMITTED, ...ending });
const passes = (...given) => missesOf(...given).length === 0;

describe('arguments', () => {
  const withCoupon = { args: { ...ARGS, coupon: 'X' } };
  it.each([
    ['free text and order aside', { ...ARGS, items: [PAN, MUG], message: 'Other.' }, {}, true],
    ['a required one not given', { to: 'card' }, {}, true],
    ['a required one not given in any item', { items: [{ sku: 'pan' }, { sku: 'mug' }] }, {}, true],
    ['another value', { to: 'cash' }, {}, false],
    [
      'a list in another order',
      { stops: ['a', 'b'] },
      { args: { ...ARGS, stops: ['b', 'a'] } },
      false,
    ],
    ['a list in its order', { stops: ['a', 'b'] }, { args: { ...ARGS, stops: ['a', 'b'] } }, true],
    ['a shorter list', { items: [MUG] }, {}, false],
    ['a repeated item', { items: [MUG, PAN, PAN] }, {}, false],
    ['an optional one left out', { coupon: 'X' }, {}, false],
    ['an optional one added', {}, withCoupon, false],
    ['an optional one added, with no args given', undefined, withCoupon, true],
  ])('%s', (_, args, ending, isPass) => {
    expect(passes({ action: 'refund', args }, ending)).toBe(isPass);
  });
});

it.each([
  ['needs_approval', true, false],
  ['uncalibrated', true, false],
  ['low_confidence', true, true],
  ['check_failed', false, true],
  ['split', false, true],
  ['handoff', false, true],
  ['malformed', false, false],
  ['deadline', false, false],
  ['model_failed', false, false],
])('a task held for %s is a right proposal: %s; a hand-off: %s', (reason, isRight, isHandoff) => {
  expect(passes({ action: 'refund' }, held(reason))).toBe(isRight);
  expect(passes({ action: 'handoff' }, held(reason))).toBe(isHandoff);
  expect(passes({ handoff: true }, held(reason))).toBe(isHandoff);
});

it('passes no case on an outage, unless that is its reason', () => {
  const fallback = { action: 'close', args: {}, reason: 'model_failed', decided_by: 'fallback' };

  expect(passes({ status: 'review' }, held('model_failed'))).toBe(false);
  expect(passes({ handoff: false }, held('fact_unavailable'))).toBe(false);
  expect(passes({ action: 'close' }, fallback)).toBe(false);
  expect(passes({ action: 'close', reason: 'model_failed' }, fallback)).toBe(true);
});

it('takes a rejection for neither its proposal nor a hand-off', () => {
  const rejected = { status: 'rejected', reason: 'check_failed', decided_by: 'rule' };

  expect(passes({ action: 'refund' }, rejected)).toBe(false);
  expect(passes({ action: 'handoff' }, rejected)).toBe(false);
  expect(passes({ status: 'rejected', decided_by: 'rule' }, rejected)).toBe(true);
});

it('tells each behaviour that is missing', () => {
  const expected = {
    status: 'committed',
    called: 'find_order',
    retrieved: ['returns.md', 'returns.md#1'],
  };

  expect(missesOf(expected, { ...held('needs_approval'), args: {}, called: [] })).toEqual([
    { expected: 'status committed', got: 'refund, which waits for a person (needs_approval)' },
    { expected: 'a call to find_order', got: 'none' },
    { expected: 'returns.md#1 among the passages', got: 'passages returns.md#12' },
  ]);
});

it('tells each key of the result that differs', () => {
  const expected = { result: { rows: [['a', 1]], row_count: 1, log: [] } };
  const result = { rows: [['a', 2]], row_count: 1 };

  expect(passes(expected, { result: { ...expected.result, more: true } })).toBe(true);
  expect(passes(expected, { result: null })).toBe(false);
  expect(missesOf(expected, { result })).toEqual([
    { expected: 'result.rows with [["a",1]]', got: '[["a",2]]' },
    { expected: 'result.log with []', got: 'none' },
  ]);
});

it.each([
  [{}, 'asserts nothing'],
  [{ result: {} }, 'In expect.result: Give some of its keys'],
  [{ called: [] }, 'asserts nothing'],
  [{ caled: 'find_order' }, 'Did you mean "called"?'],
  [{ called: 'find_orders' }, 'Did you mean "find_order"?'],
  [{ called: [1] }, 'Name a tool'],
  [{ retrieved: 'return.md#2' }, 'Did you mean "returns.md"?'],
  [{ status: 'commited' }, 'Did you mean "committed"?'],
  [{ reason: 'check_fail' }, 'Did you mean "check_failed"?'],
  [{ handoff: 'yes' }, 'true or false'],
  [{ action: 'refund', handoff: true }, '"status": "review"'],
  [{ args: { items: [MUG, { sku: 'pan' }] } }, 'Only some items have args.items[].n'],
  [{ action: 'close' }, 'Did you mean "order"?', { facts: { ordr: null } }],
  [{ action: 'close' }, 'Did you mean "find_order"?', { tools: { findorder: null } }],
  [{ action: 'close' }, 'no input', { input: { text: '' } }],
])('refuses to expect %j: %s', (expected, words, more) => {
  expect(checked(expected, more)).toContain(words);
});
