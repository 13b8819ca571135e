import { describe, expect, it } from 'vitest';
import { conclude, hashOf, observedAfresh, rechecked, rule, sealed, tally } from './index.ts';
import { decide, nextEffect, outcomeOf, timeOfRecheck, versionShown } from './index.ts';
import { aJournal, aSceneWith, held, next, says, submitted, taskOf } from './testing/given.ts';

const insert = (key) => ({ effects: [{ insert: 'notes', key, set: { seen: true } }] });

const tallied = (scene) =>
  next(aJournal(scene, { answers: [says('act')] }), (task) => tally(task, scene, 0));

const approved = (scene, current = scene, word = {}) =>
  next(tallied(scene), (task) => rule(task, current, { ruling: 'approve', by: 'ana', ...word }, 0));

const freshOn = (scene, more = {}) => ({
  scene,
  gathered: { factsJson: '{}', nowMs: 0 },
  nowMs: 0,
  ...more,
});

describe('the conclusion', () => {
  const concluded = (scene) => conclude(taskOf(tallied(scene)), freshOn(scene), scene);

  it('is a decision with its effects and its subject', () => {
    expect(concluded(aSceneWith({ ...insert('"k"'), subject: '"s"' }))).toMatchObject({
      decision: { effects: [{ kind: 'insert', target: 'notes' }], shadow: false },
      subject: 's',
    });
  });

  it("withholds a trial's effects, so that none is ever due", () => {
    const scene = aSceneWith({ effects: [{ call: 'shop', path: '/refunds' }] });
    const journal = tallied(scene);
    journal[0].body.value.trial = true;
    const { decision } = conclude(taskOf(journal), freshOn(scene), scene);
    const task = taskOf(next(journal, (before) => decide(before, decision, 0)));

    expect([task.decision.wakeMs, nextEffect(task)]).toEqual([0, undefined]);
    expect([outcomeOf(taskOf(journal)).effects, outcomeOf(task).effects]).toEqual([
      [],
      [{ kind: 'call', target: 'shop', status: 'withheld', detail: '' }],
    ]);
  });

  it.each([
    ['bad_effect', '""'],
    ['expression_error', 'input.absent'],
  ])('is a hold for %s where an effect cannot be worked out', (reason, key) => {
    expect(concluded(aSceneWith(insert(key))).drafts).toMatchObject([{ body: held(reason) }]);
  });

  it('shows an approval again if its effects have changed, and takes the next one', () => {
    const [was, now] = [{}, insert('"k"')].map((more) =>
      aSceneWith({ risk: 'very_high', ...more }),
    );
    const first = approved(was, now);
    expect(versionShown(taskOf(first))).toBe(was.version);
    const refused = next(first, (task) => conclude(task, freshOn(now), was).drafts);
    expect(refused.at(-1).body).toMatchObject(held('scene_changed', 'effects have changed'));

    const task = taskOf(
      next(refused, (each) => rule(each, now, { ruling: 'approve', by: 'bo' }, 0)),
    );
    expect(versionShown(task)).toBe(now.version);
    expect(conclude(task, freshOn(now), now).decision.reviewers).toEqual(['bo']);
  });

  it('asks for the findings that it lacks', () => {
    const scene = aSceneWith({ risk: 'very_high', checks: [{ use: 'grounded' }] });
    expect(conclude(taskOf(approved(scene)), freshOn(scene), scene).run.action).toBe('act');
  });
});

describe('what the committer observes', () => {
  const [scene, other] = [aSceneWith({}), aSceneWith({ description: 'Changed.' })];
  const finding = { check: 'grounded', faults: [], unavailable: false, alert: '' };
  const gathered = { factsJson: '{"a":1}', nowMs: 0 };

  it.each([
    ['nothing new', freshOn(scene), undefined],
    ['a version', freshOn(other), { version: other.version, factsJson: '', findings: [] }],
    ['facts', freshOn(scene, { gathered }), { version: '', factsJson: '{"a":1}', findings: [] }],
    [
      'findings',
      freshOn(scene, { findings: [finding] }),
      { version: '', factsJson: '', findings: [finding] },
    ],
  ])('is journalled only where it differs, and can be read back: %s', (_, fresh, expected) => {
    const journal = next(tallied(scene), (task) => rechecked(task, fresh));
    const noted = journal.find(({ body }) => body.$case === 'rechecked')?.body.value;
    expect(noted).toEqual(expected);
    expect(observedAfresh(taskOf(journal), 9, noted, undefined)).toEqual({
      version: fresh.scene.version,
      gathered: fresh.gathered,
      findings: fresh.findings ?? [],
    });
  });

  it('is left out where the decision holds it, and kept where no facts were ever read', () => {
    const task = taskOf(tallied(scene));
    expect(rechecked(task, freshOn(scene, { gathered }), gathered)).toEqual([]);
    const unread = { ...task, gathered: undefined, seats: new Map() };
    expect(rechecked(unread, freshOn(scene))).toMatchObject([
      { body: { value: { factsJson: '{}' } } },
    ]);
  });

  it("goes by the reviewer's time, else the task's, else the clock's", () => {
    const waits = aSceneWith({ risk: 'very_high' });
    const task = taskOf(approved(waits));
    expect([
      timeOfRecheck(taskOf(approved(waits, waits, { nowMs: 1 })), 3),
      timeOfRecheck({ ...task, submitted: { nowMs: 2 } }, 3),
      observedAfresh(task, 3, undefined, undefined).gathered.nowMs,
    ]).toEqual([1, 2, 3]);
  });
});

it('seals an entry to its task, to its own time and to all that its writer knew', () => {
  const { step, body } = submitted();
  const journal = sealed({ id: 't1', journal: [] }, [{ step, body }], 5);
  const surveyed = {
    $case: 'surveyed',
    value: { deployment: 1, versions: [], nowMs: 0, similarities: [] },
  };
  const drafts = [
    { step: 'a', body: surveyed, atMs: 6 },
    { step: 'b', body: surveyed },
  ];
  const [a, b] = sealed({ id: 't1', journal }, drafts, 7);

  expect(taskOf([...journal, a, b]).routed).toBeUndefined();
  expect([a, b]).toMatchObject([
    { atMs: 6, seal: { seen: 1, place: 0 } },
    { atMs: 7, seal: { seen: 1, place: 1, hash: hashOf('t1', [...journal, a], b) } },
  ]);
  const others = [
    hashOf('t2', [...journal, a], b),
    hashOf('t1', [a, ...journal], b),
    hashOf('t1', [submitted(), a], b),
    hashOf('t1', [...journal, a], { ...b, atMs: 8 }),
  ];
  expect(new Set([b.seal.hash, ...others]).size).toBe(5);
});
