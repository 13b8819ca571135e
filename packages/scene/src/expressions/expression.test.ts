import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compileCondition, compileExpression } from './expression.ts';
import { compileTemplate } from './template.ts';

const NOW = Date.parse('2026-03-01T12:00:00Z');
const run = (source, input = {}) => compileExpression(source).evaluate({ input, nowMs: NOW });
const render = (source, input = {}) => compileTemplate(source).evaluate({ input, nowMs: NOW });

describe('two cells', () => {
  it.each([
    ['input.a + input.b', '10', '5', 'sum([a, b])'],
    ['input.a + input.b + 1', '12,50', '4,90', 'sum([a, b])'],
    ['input.?a.orValue("0") + input["b"]', '10.5', '5', 'sum([a, b])'],
    ['input.a <= input.b', '1.200,00', '200,00', 'no order'],
    ['input.a <= input.b', '$1,000', '$200', 'no order'],
    ['input.a > input.b', '02/01/2026', '31/12/2025', 'no order'],
  ])('are not taken for words in %s, as %j and %j', (source, a, b, words) => {
    expect(() => run(source, { a, b })).toThrow(words);
  });

  it.each([
    ['input.a + input.b', 'Ana', '5', 'Ana5'],
    ['input.a + input.b', 10, '5', 15],
    ['input.a + input.b', [1], [2], [1, 2]],
    ['string(input.a) + string(input.b)', '10', '5', '105'],
    ['input.a + ":" + input.b', '10', '5', '10:5'],
    ['input.a > input.b', '1000.5', '200.5', true],
    ['input.a > input.b', '2026-01-02', '2025-12-31', true],
  ])('keep their meaning in %s, as %j and %j', (source, a, b, value) => {
    expect(run(source, { a, b })).toEqual(value);
  });

  it('are joined as they were, when an old entry is replayed', () => {
    const scope = { input: { a: '10', b: '5' }, nowMs: NOW, isUnguarded: true };

    expect(compileExpression('input.a + input.b').evaluate(scope)).toBe('105');
  });
});

describe('numbers', () => {
  it.each([
    ['input.n + 1', 51],
    ['1 + input.n', 51],
    ['input.n / 4', 12.5],
    ['input.n % 7', 1],
    ['input.n == 50 && input.n == 50.0 && input.n <= 50 && 50 >= input.n', true],
    ['input.n in [49, 50]', true],
    ['input.n * 2 == 100', true],
    ['[1, 2].size() * input.n', 100],
    ['["a", "b"][input.one]', 'b'],
    ['sum([0.1, 0.2])', 0.3],
    ['sum([19.99 * 3.0, 1])', 60.97],
    ['sum([]) == 0', true],
    ['round(1.005, 2)', 1.01],
    ['round(-2.5)', -3],
  ])('%s is %s', (source, value) => {
    expect(run(source, { n: 50, one: 1 })).toBe(value);
  });

  it.each([
    ['input.price > 9', true],
    ['input.price == 12.5 && 12.5 == input.price && input.price != 13', true],
    ['input.price * input.count', 37.5],
    ['sum([input.price, input.count])', 15.5],
    ['input.id == 7', false],
    ['input.count < input.price && [input.count].all(c, c <= input["price"])', true],
    ['input.count < "12"', false],
    ['input.vip == false && true != input.vip', true],
    ['has(input.note) || has(input.none) || !has(input.id)', false],
  ])('reads decimal text from a CSV as a number: %s is %s', (source, value) => {
    expect(
      run(source, { price: '12.50', count: '3', id: '007', vip: 'FALSE', note: '', none: null }),
    ).toBe(value);
  });

  it.each(['input.price > 9', 'input.price != 15', 'sum([input.price])'])(
    'never guesses at 1,5 in %s',
    (source) => {
      expect(() => run(source, { price: '1,5' })).toThrow('"1,5" is not a number');
    },
  );

  it('sums any cents exactly', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -1e9, max: 1e9 })), (cents) => {
        const total = run('sum(input.prices)', { prices: cents.map((each) => each / 100) });
        expect(total).toBe(cents.reduce((a, b) => a + b, 0) / 100);
      }),
      { seed: 1 },
    );
  });

  it.each(['1.0 / 0.0', 'input.n / 0', '9223372036854775807'])('has no value for %s', (source) => {
    expect(() => run(source, { n: 1 })).toThrow(/failed/);
  });
});

describe('expressions', () => {
  it.each([
    'input.text.matches("^(a+)+$")',
    'matches(input.text, "^(a+)+$")',
    '[input.text].exists(t, t.matches("^(a+)+$"))',
    'input.text.matches(input.pattern)',
  ])('matches in linear time: %s', (source) => {
    expect(run(source, { text: `${'a'.repeat(20_000)}!`, pattern: '^(a+)+$' })).toBe(false);
    expect(run(source, { text: 'aaa', pattern: '^(a+)+$' })).toBe(true);
  });

  it.each([
    ['input.', /failed/],
    ['inptu.text', /inptu/],
    ['input.text.matches("(")', /missing closing/],
    ['"yes"', /true or false/],
  ])('refuses %s when it is compiled', (source, message) => {
    expect(() => compileCondition(source)).toThrow(message);
  });

  it('never takes a truthy value for true', () => {
    const condition = compileCondition('input.ok');
    expect(() => condition.evaluate({ input: { ok: 'no' }, nowMs: 0 })).toThrow(
      'not true or false',
    );
  });

  it('reads data whose keys are special to JavaScript', () => {
    const input = JSON.parse('{"constructor": "Ferrari", "car": {"__proto__": 1}}');
    expect(run('[input.constructor, input.car]', input)).toEqual(['Ferrari', input.car]);
    expect(run('has(input.toString) || has(input.constructor)')).toBe(false);
  });

  it('gives the time that it was handed', () => {
    expect(run('now - duration("24h")')).toBe('2026-02-28T12:00:00.000Z');
  });
});

describe('templates', () => {
  it('keeps the type of a lone insertion, and makes text of the rest', () => {
    expect(render('{{ input.n }}', { n: 4 })).toBe(4);
    expect(render('{{ input.n }} of {{ [1] }}.', { n: 4 })).toBe('4 of [1].');
    expect(render('{{ {"a": {"b": "}}"}} }}')).toEqual({ a: { b: '}}' } });
  });

  it("inserts a task's text once and never evaluates it", () => {
    fc.assert(
      fc.property(fc.string(), (text) => {
        expect(render('<{{ input.t }}>', { t: `{{ 1 }}$&${text}` })).toBe(`<{{ 1 }}$&${text}>`);
      }),
      { seed: 2 },
    );
  });

  it('refuses an insertion that is never closed', () => {
    expect(() => compileTemplate('a {{ input.n')).toThrow('no closing }}');
  });
});
