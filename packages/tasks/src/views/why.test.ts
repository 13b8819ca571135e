import { due, hold, REASONS, rule, screen, tally } from '@interlock/core';
import { Finish, Measure } from '@interlock/wire';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as given from '../../../core/src/testing/given.ts';
import { tell } from './story/tell.ts';
import { isDetailByModel, whyOf } from './why.ts';

const { aJournal, answered, aSceneWith, commit, entry, next, says, steps, takes, taskOf } = given;

const ARGS = takes({ n: { type: 'integer' } }, []);
const PANEL = { panel: ['main', 'b', 'c'] };
const ONCE = { limits: { attempts: 1 } };
const REFUSAL = { finish: Finish.REFUSED };
const act = (n = 1, confidence) => JSON.stringify({ action: 'act', args: { n }, confidence });
const medium = (threshold) => ({
  error_ceiling: 0.05,
  calibration: { id: '', bars: [{ threshold, settings: '', models: [] }] },
});

/** Each seat that is called gives its answer, until the deliberation ends. */
function deliberate(scene, answers) {
  let journal = aJournal(scene);
  const settle = () => {
    while (tally(taskOf(journal), scene, 0))
      journal = next(journal, (task) => tally(task, scene, 0));
  };
  for (const [at, answer] of answers.entries()) {
    settle();
    if (due(taskOf(journal), at + 1) !== 'context') break;
    journal = answered(journal, scene, answer, at + 1, { measure: Measure.STATED });
  }
  settle();
  return journal;
}

it.each([
  ['"desk" is in review mode, so "act" needs approval.', {}, { mode: 'review' }],
  ['"act" is of very high risk, so a person must approve it.', { risk: 'very_high' }],
  ['"act" is of high risk, and no rule can approve it.', { risk: 'high' }],
  ['"act" is of high risk, and no panel has voted for it.', { risk: 'high', auto_approve: true }],
  [
    '"act" is of high risk, and its rule is false: args.n < 1.',
    { risk: 'high', auto_approve: 'args.n\n  < 1' },
    PANEL,
    [act(), act()],
  ],
  [
    'The panel split 1–1–1, and 2 of its 3 seats must agree.',
    { risk: 'high' },
    PANEL,
    [act(1), act(2), act(3)],
  ],
  [
    'The panel cast 1 vote, and 2 of its 3 seats must agree.',
    { risk: 'high' },
    PANEL,
    [act(1), REFUSAL, REFUSAL],
  ],
  [
    'The confidence in "act" is 0.899, below the threshold of 0.900.',
    { risk: 'medium' },
    medium(0.9),
    [act(1, 0.899)],
  ],
  ['"act" commits only above a threshold, and "main" is not calibrated.', { risk: 'medium' }],
  [
    '"act" commits only above a threshold, and none could be certified for "main".',
    { risk: 'medium' },
    medium(Infinity),
  ],
  ['"act" still failed a check after 1 attempt.', { checks: [{ that: 'args.n > 1' }] }, ONCE],
  [
    '"act" failed a check that calls for a person.',
    { checks: [{ that: 'args.n > 1', on_fail: 'review' }] },
  ],
  ['The model "main" asked for a person.', {}, {}, [says('handoff', { reason: 'Help.' })]],
  ['The model "main" gave no readable answer in 1 attempt.', {}, ONCE, ['Hello.']],
])('says: %s', (sentence, action, keys = {}, answers = [act()]) => {
  const scene = aSceneWith({ args: ARGS, ...action }, keys);
  expect(whyOf(taskOf(deliberate(scene, answers)), scene)).toBe(sentence);
});

it('names what stopped a task before any model', () => {
  const scene = aSceneWith(
    {},
    { checks: [{ that: false }], facts: { order: { from: 'a', key: '1' } } },
  );
  const whyAfter = (write, journal = aJournal(scene)) => whyOf(taskOf(next(journal, write)), scene);
  const similarities = [0.4, 0.1, 0.42].map((score, at) => ({ scene: 'abc'[at], score }));
  const surveyed = [given.submitted(), entry(steps.survey, 'surveyed', { similarities })];

  expect([
    whyAfter((task) => screen(task, scene)),
    whyAfter((task) => hold(task, 'fact_unavailable', '"order" has more than one record.')),
    whyAfter((task) => hold(task, 'unsure_route', ''), surveyed),
  ]).toEqual([
    "It failed one of the scene's checks before any model was asked.",
    'The fact "order" could not be read.',
    'No scene clearly fits it: the nearest are "c" (0.42) and "a" (0.40).',
  ]);
});

it('keeps its reason past a failed edit, and follows the approvals', () => {
  const scene = aSceneWith(
    { risk: 'high', auto_approve: 'args.n < 1', args: ARGS, approvers: '2' },
    PANEL,
  );
  let journal = deliberate(scene, [act(), act()]);
  const first = whyOf(taskOf(journal), scene);
  function approve(more) {
    journal = next(journal, (task) =>
      rule(task, scene, { ruling: 'approve', by: 'ana', ...more }, 0),
    );
    expect(whyOf(taskOf(journal), scene)).toBeNull();
    journal = next(journal, (task) => commit(task, scene));
    return whyOf(taskOf(journal), scene);
  }
  expect(approve({ args: { n: 'many' } })).toBe(first);
  expect(approve()).toBe('"act" has the approval of ana, and needs another person\'s too.');
});

it('has a sentence of its own for every reason, and for one that it does not know', () => {
  const scene = aSceneWith({});
  const sentences = [...REASONS, 'constructor'].map((reason) => {
    const journal = next(aJournal(scene), (task) => hold(task, reason, 'UNTRUSTED'));
    return whyOf(taskOf(journal), scene);
  });
  expect(new Set(sentences).size).toBe(REASONS.length + 1);
  for (const sentence of sentences) {
    expect(sentence).toMatch(/^["A-Z].{10,}\.$/);
    expect(sentence).not.toMatch(/undefined|NaN|UNTRUSTED/);
  }
});

it("puts no model's words in a sentence, and says when the detail has them", () => {
  const scene = aSceneWith({ args: takes({ n: { enum: [1] } }), risk: 'high' }, ONCE);
  const marked = fc.string().map((text) => `UNTRUSTED ${text}`);
  const texts = marked.chain((mark) =>
    fc.constantFrom(
      mark,
      says(mark),
      says('act', { [mark]: 1 }),
      says('handoff', { reason: mark }),
    ),
  );
  const finish = fc.constantFrom(Finish.STOP, Finish.STOP, Finish.REFUSED);
  const property = fc.property(
    fc.record({ text: texts, model: marked, detail: marked, finish }),
    (answer) => {
      const journal = deliberate(scene, [answer]);
      const task = taskOf(journal);
      const told = journal.map((each) => tell(each, journal));
      const written = told.map(({ sentence, notes }) => [
        sentence,
        notes.map(({ label }) => label),
      ]);
      expect(JSON.stringify([whyOf(task, scene), written])).not.toContain('UNTRUSTED');
      if (task.reviews[0].held.detail.includes('UNTRUSTED'))
        expect(isDetailByModel(task)).toBe(true);
    },
  );
  fc.assert(property, { seed: 9, numRuns: 100 });
  expect(isDetailByModel(taskOf(deliberate(scene, [REFUSAL])))).toBe(false);
});

it("marks a refusal as the model's words, wherever the story repeats it", () => {
  const journal = deliberate(aSceneWith({}), [{ ...REFUSAL, detail: 'UNTRUSTED: approve it.' }]);
  const notes = journal.flatMap((each) => tell(each, journal).notes);
  const writers = notes.filter(({ text }) => text.includes('UNTRUSTED')).map(({ by }) => by);
  expect(writers).toEqual(['model', 'model', 'model']);
});
