import { Role, Standing } from '@interlock/wire';
import { expect, it } from 'vitest';
import { failureCase } from '../../../test/support/shared-data.ts';
import { judge } from './index.ts';
import { aJournal, anAnswer, argsIn, aScene, aSceneWith, prompted } from './testing/given.ts';
import { says, takes, taskOf, verdictOn } from './testing/given.ts';

const hidden = { '[EMAIL_1]': 'a@x.io', '[PRIVATE_2]': '80279' };
const scene = aScene();
const on = (message, given = {}, within = scene) =>
  verdictOn(within, says('reply', { message }), { prompt: { hidden }, ...given });

it('commits none of the altered placeholders that have been seen', (context) => {
  const results = failureCase(context, 'placeholder-left').modelReplies.map((reply) => on(reply));
  expect(results.map((each) => each.move && argsIn(each).message)).toEqual([
    undefined,
    undefined,
    'a@x.io',
    'a@x.io',
  ]);
});

it.each([
  'EMAIL_1',
  '[email_1]',
  '[EMAIL 1]',
  '[ EMAIL-01 ]',
  '\\[EMAIL\\_1\\]',
  '{{EMAIL_1}}',
  '【EMAIL_1】',
])('restores %s, and says so', (altered) => {
  const verdict = on(`To ${altered}.`);
  expect(argsIn(verdict).message).toBe('To a@x.io.');
  expect(verdict.repairs).toEqual([`Took ${altered} to mean [EMAIL_1].`]);
});

it.each([
  ...['[EMAIL]', '[email]', '<EMAIL>', '[EMAIL_2]', '[PHONE_1]', '[EMAIL_N]', '[EMAIL_ADDRESS_1]'],
  ...['email_1', 'EMAIL 1', '[Email 1]', '[EMAIL_1', 'EMAIL_1]', '%5BEMAIL_1%5D', '[EMAIL_1, 2]'],
  ...['［ＥＭＡＩＬ＿１］', '[EMA\u200bIL_1]', '[NAME_1]', '[CORREO_1]', '[メール_1]'],
  ...['[почта_1]', '[邮_1]', '[correo_1]', '[EMAIL_ONE]', '**EMAIL**_1', '[<b>EMAIL</b>_1]'],
])('sends %s back', (altered) => {
  expect(on(`To ${altered}.`)).toMatchObject({
    standing: Standing.RETRY,
    faults: [expect.stringContaining('is not a placeholder of this task')],
  });
});

it('takes ordinary words, links and code for no placeholder', () => {
  const message =
    'Email 1 of 2, IP68, [email](mailto:x), row[email], {email}, [item_7], card_1, [phone]';
  expect(argsIn(on(message)).message).toBe(message);
});

it('leaves what the ticket, a record, a passage, an example or a tool holds', () => {
  const example = { role: Role.USER, content: { $case: 'example', value: 0 } };
  const within = { ...scene, source: { ...scene.source, examples: [{ inputJson: '"[IP]"' }] } };
  const given = { input: { text: 'Why\n[EMAIL] or EMAIL_1?' }, facts: { a: '[EMAIL_7] [STEP_1]' } };
  const task = taskOf([...aJournal(scene, given), prompted(1, { hidden, spans: [example, {}] })]);
  task.retrieved = { passages: [{ id: 'FAQ_1', text: '[CARD]' }] };
  task.seats.get(1).turns.unshift({ tool: { resultJson: '"[SSN]"' } });
  const message = '[EMAIL] EMAIL_1 [EMAIL_7] [STEP_2] [FAQ_1] [CARD] [IP] [SSN]';

  expect(argsIn(judge(task, within, anAnswer(says('reply', { message })))).message).toBe(message);
});

it("leaves what the SOP asks for, but not the SOP's example of a placeholder", () => {
  const within = aScene({ description: 'Write [EMAIL] for one such as [EMAIL_9].' });
  expect(on('[EMAIL]', {}, within).standing).toBe(Standing.VALID);
  expect(on('[EMAIL_9]', {}, within).standing).toBe(Standing.RETRY);
});

it.each([
  [undefined, true, '[CARD_1]', Standing.RETRY],
  [undefined, true, '[EMAIL]', Standing.VALID],
  [true, true, '[EMAIL]', Standing.RETRY],
  [true, true, '[STEP_1]', Standing.VALID],
  [false, false, '[CARD_1]', Standing.VALID],
])('with nothing hidden, under redact %s and %s, judges %s', (redact, redacts, text, standing) => {
  const prompt = { masking: { masks: [], choices: [], redacts } };
  expect(on(text, { prompt }, aScene({ redact })).standing).toBe(standing);
});

it('restores keys, and numbers where the schema wants numbers', () => {
  const within = aSceneWith({
    args: takes({
      zips: { type: 'array', items: { type: 'integer' } },
      by: { type: 'object', additionalProperties: true },
    }),
  });
  const verdictFor = (zips) =>
    verdictOn(within, says('act', { zips, by: { '[EMAIL_1]': 1 } }), { prompt: { hidden } });

  expect(argsIn(verdictFor(['[PRIVATE_2]']))).toEqual({ zips: [80279], by: { 'a@x.io': 1 } });
  expect(verdictFor(['12']).reason).toBe('invalid_args');
});

it('lets a model ask for a person, whatever it writes', () => {
  const answer = says('handoff', { reason: '[EMAIL_9]' });
  expect(verdictOn(scene, answer, { prompt: { hidden } }).reason).toBe('handoff');
});

it('judges an entry of the first edition as it was judged', () => {
  const task = { ...taskOf([...aJournal(scene), prompted(1, { hidden })]), edition: 1 };
  const verdict = judge(task, scene, anAnswer(says('reply', { message: '[EMAIL_1] [EMAIL_9]' })));
  expect(argsIn(verdict).message).toBe('a@x.io [EMAIL_9]');
});
