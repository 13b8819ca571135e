import { openSqliteStore } from '@interlock/store';
import { Progress } from '@interlock/wire';
import { expect, it, onTestFinished } from 'vitest';
import { all, entry, held, parkedMessage, submitted } from '../../../store/src/testing/entries.ts';
import { createEraser } from './eraser.ts';
import { personOf } from './person.ts';

const ana = personOf('email=ana@example.com');
const parent = [
  submitted('{"email":"Ana@Example.com"}'),
  entry('1/decision', 'decided', { effects: [{ kind: 'submit', target: 's', detailsJson: '{}' }] }),
  entry('1/delivery/1', 'delivery', { progress: Progress.DELIVERED }),
];

it.each([
  ['a.b=X', '{"A":{"b":"x "}}', true],
  ['a.b=x', '{"a.b":"x"}', true],
  ['a.b=x', '{"a":[{"b":"y"},{"b":["x"]}]}', true],
  ['a=x=y', '{"a":"x=y"}', true],
  ['a=7', '{"a":7}', true],
  ['a=12345678901234567890', '{"a":12345678901234567890}', true],
  ['a=12345678901234567891', '{"a":12345678901234567890}', false],
  ['a=x', '{"a":"xx","b":"x"}', false],
  ['a=null', '{"a":null}', false],
])('matches %s against %s: %s', (where, input, expected) => {
  expect(personOf(where).sent([submitted(input)])).toBe(expected);
});

it.each(['email', 'email= ', '=x'])('refuses --where %j', (where) => {
  expect(() => personOf(where)).toThrow(/needs a field and a value/);
});

it("erases a person's tasks, their children and parked bytes, over as many runs as it takes", async () => {
  const store = openSqliteStore(':memory:');
  onTestFinished(() => store.close());
  const { journals, parked } = store;
  await journals.append('p', parent);
  await journals.append('p/1', [submitted()]);
  await journals.append('other', [submitted('{"email":"diana@example.com"}'), held('x')]);
  await parked.add('hers', parkedMessage({ value: Buffer.from('{"from":"ANA@example.com"') }));
  await parked.add(
    'not',
    parkedMessage({ value: Buffer.from('diana@example.com ana@exampleXcom') }),
  );
  const run = async (isDryRun) => {
    const erasures = await all(
      createEraser({ store, clock: { nowMs: () => 5 } }, isDryRun).person(ana),
    );
    return erasures.map(({ id, result }) => `${id} ${result}`);
  };

  const first = ['p/1 running', 'p parent', 'hers erased'];
  expect([await run(true), await run(false)]).toEqual([first, first]);

  await journals.append('p/1', [held('x')]);
  const second = ['p/1 erased', 'p erased'];
  expect([await run(true), await run(false), await run(false)]).toEqual([second, second, []]);
  expect([(await journals.list({ limit: 9 })).ids, await all(parked.ids({}))]).toEqual([
    ['other'],
    ['not'],
  ]);
});
