import { Quote, Role } from '@interlock/wire';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { restore } from './hidden.ts';
import { conversationOf, hiderOf, mapTexts, spellerOf } from './index.ts';
import { argsIn, aScene, aTask, says, verdictOn } from './testing/given.ts';

const hidden = { '[EMAIL_1]': 'a+b@x.io', '[PRIVATE_2]': 'Al', '[PRIVATE_3]': 'Jo "J" Roe' };

it.each([
  ['in any letter case', 'A+B@X.IO', '[EMAIL_1]'],
  ['as JSON spells it', JSON.stringify('Jo "J" Roe\nAl'), '"[PRIVATE_3]\\n[PRIVATE_2]"'],
  ['as a URL spells it', '/users/a%2Bb%40x.io', '/users/[EMAIL_1]'],
  ['as a whole word, if it is listed', 'Also Al, metal', 'Also [PRIVATE_2], metal'],
])('hides a value %s', (_, text, shown) => {
  expect(hiderOf(hidden)(text)).toBe(shown);
});

it('hides an address that was put on one line', () => {
  expect(hiderOf({ '[PRIVATE_1]': '1 Elm St\nLeeds' })('Not 1 Elm St Leeds.')).toBe(
    'Not [PRIVATE_1].',
  );
});

it('hides a spelling that has no placeholder of its own', () => {
  expect(hiderOf({ '[PRIVATE_1]': 'Νίκος' })('Νίκοσ')).toBe('[PRIVATE]');
});

it('hides, then restores, any value to what it was', () => {
  const secret = fc.stringMatching(/^[a-zA-Z][a-zA-Z .+*(@]{0,6}[a-z]$/);
  const cases = fc.uniqueArray(secret, { minLength: 1, maxLength: 4 }).chain((secrets) => {
    const text = fc.array(fc.constantFrom(...secrets, '42', '[', '_')).map((all) => all.join('\n'));
    return fc.tuple(fc.constant(secrets), fc.object({ values: [text, fc.integer()] }));
  });
  const property = fc.property(cases, fc.boolean(), ([secrets, given], isListed) => {
    const kind = isListed ? 'PRIVATE' : 'SECRET';
    const table = Object.fromEntries(secrets.map((each, at) => [`[${kind}_${at}]`, each]));
    const value = JSON.parse(JSON.stringify(given));

    const shown = mapTexts(value, hiderOf(table));

    expect(restore(shown, table)).toEqual(value);
    mapTexts(shown, (text) => expect(text.replaceAll(kind, '')).not.toMatch(/[a-z]/i));
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

it('shows the model placeholders, and the checks what they stand for', () => {
  const scene = aScene();
  const spans = [{ role: Role.USER, content: { $case: 'quote', value: Quote.INPUT } }];
  const task = aTask(scene, { input: { name: 'Al' } });
  const answer = says('reply', { message: '[PRIVATE_2]' });

  expect(conversationOf(task, scene, { spans, hidden })[0].text).toBe('{"name":"[PRIVATE_2]"}');
  expect(argsIn(verdictOn(scene, answer, { prompt: { hidden } })).message).toBe('Al');
});

it('swaps only the masked stretches of a prompt that has masks, and spells its choices', () => {
  const scene = aScene();
  const spans = ['Al, ', 'Al, Al'].map((value) => ({
    role: Role.USER,
    content: { $case: 'text', value },
  }));
  const masks = [{ span: 1, start: 0, end: 2, text: '[PRIVATE_2]' }];
  const masking = { masks, choices: [{ valueJson: '7', text: '[PRIVATE_4]' }] };

  expect(conversationOf(aTask(scene), scene, { spans, hidden, masking })[0].text).toBe(
    'Al, [PRIVATE_2], Al',
  );
  expect([7, '7', 'Al'].map(spellerOf({ hidden, masking }))).toEqual(['[PRIVATE_4]', '7', 'Al']);
});
