import { expect, it } from 'vitest';
import { parseScene } from './index.ts';
import { PROJECT } from './testing/documented.ts';

function parse(keys) {
  const scene = {
    description: 'Tables.',
    sop: 'sop.md',
    model: 'main',
    actions: { act: { risk: 'low' } },
  };
  return parseScene('scene.yaml', JSON.stringify({ ...scene, ...keys }), PROJECT);
}

it.each([
  ['data', [{ path: 'data' }]],
  [
    ['a.csv', { path: 'b.csv', decimal: 'comma' }],
    [{ path: 'a.csv' }, { path: 'b.csv', decimal: 'comma' }],
  ],
])('reads %j as tables, which later facts may use', (data, sources) => {
  const { definition } = parse({
    data,
    facts: { seen: { from: 'sets', key: 'facts.data.id' } },
  }).value;

  expect(definition.data).toEqual(sources);
  expect(Object.keys(definition.facts)).toEqual(['data', 'seen']);
});

it.each([
  [{ data: { path: 'a.csv', dates: 'dayfirst' } }, 'Did you mean "day-first"?'],
  [{ data: { prices: 'a.csv' } }, '"path" is missing'],
  [{ data: 'a.csv', facts: { data: { from: 'sets' } } }, 'Rename yours'],
  [{ checks: [{ that: 'facts.data.id != ""' }] }, 'not defined here'],
])('refuses %j', (keys, words) => {
  expect(
    parse(keys)
      .problems.map(({ message, fix }) => `${message} ${fix}`)
      .join(),
  ).toContain(words);
});
