import { describe, expect, it } from 'vitest';
import { parseScene } from './index.ts';
import { PROJECT } from './testing/documented.ts';

const plugins = { describeTool: () => undefined, mistakesIn: () => [] };
const connections = { ...PROJECT.connections, forge: 'github' };

function parse(keys) {
  const actions = { note: { risk: 'low' }, post: { risk: 'low' } };
  const scene = { description: 'A change.', sop: 'sop.md', model: 'main', actions, ...keys };
  return parseScene('scene.yaml', JSON.stringify(scene), { ...PROJECT, connections, plugins });
}
const told = (keys) =>
  parse(keys)
    .problems.map(({ message, fix }) => `${message} ${fix}`)
    .join('\n');

describe('parts', () => {
  const parts = { each: 'input.pages', actions: ['note'], merge: { use: 'join' } };
  const post = { risk: 'low' };

  it('load', () => {
    expect(parse({ parts })).toMatchObject({ ok: true, problems: [] });
  });

  it.each([
    [{ parts: { ...parts, actions: ['nota'] } }, 'Did you mean "note"?'],
    [{ parts: { ...parts, merge: undefined } }, '"parts.merge" is missing'],
    [{ parts, panel: ['main', 'second', 'third'] }, 'cannot have this panel'],
    [{ parts, model: ['second', 'main'] }, 'Name one language model'],
    [{ parts, error_ceiling: 0.05 }, 'cannot have this error_ceiling'],
    [{ parts, fallback: { action: 'note' } }, "Name one of the merge's actions"],
    [
      { parts, actions: { post, note: { ...post, effects: [{ insert: 'a', set: {} }] } } },
      'decides nothing',
    ],
    [{ parts, actions: { post, note: { risk: 'lowly' } } }, 'Did you mean "low"?'],
    [{ actions: { post: { ...post, checks: [{ that: 'part.n > 1' }] } } }, 'part'],
  ])('refuse %j', (keys, words) => {
    expect(told(keys)).toContain(words);
  });
});

describe('an operation', () => {
  const given = { repo: '{{ input.repo }}', number: 1 };
  const reading = (fact) => ({
    facts: { pull: { call: 'forge', read: 'pull-request', with: given, ...fact } },
  });

  it.each([
    [{ read: 'pull-reqest' }, 'Did you mean "pull-request"?'],
    [{ call: 'shop' }, 'github'],
    [{ with: { ...given, numbr: 2 } }, 'Did you mean "number"?'],
    [{ with: { number: 1 } }, 'repo'],
  ])('refuses %j when the scene loads', (fact, words) => {
    expect(told(reading(fact))).toContain(words);
  });

  it('checks inserted params once they are known', () => {
    const { pull } = parse(reading()).value.definition.facts;

    expect(pull.with({ input: { repo: 'a/b' }, nowMs: 0 })).toEqual({ repo: 'a/b', number: 1 });
    expect(() => pull.with({ input: { repo: '../b/c' }, nowMs: 0 })).toThrow('with.repo');
  });

  it('is a tool too', () => {
    const tools = { pull: { ...reading().facts.pull, description: 'Reads it.' } };

    expect(parse({ tools }).value.definition.actions.get('pull').reads.kind).toBe('read');
  });
});
