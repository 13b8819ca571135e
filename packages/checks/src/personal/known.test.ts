import { expect, it } from 'vitest';
import { Known } from './known.ts';

function hidden(text, fill) {
  const known = new Known();
  fill(known);
  return known
    .within(text)
    .reduceRight((rest, { start, end }) => `${rest.slice(0, start)}*${rest.slice(end)}`, text);
}

it.each([
  [
    ['Marta Vogelsang'],
    'Mrs Vogelsang; VOGELSANG, marta; Marta K. Vogelsang',
    'Mrs *; *, *; * K. *',
  ],
  [['Marta Vogelsang'], "Vogelsangs, Marta's, mvogelsang_99, MartaV", "*s, *'s, *_99, *V"],
  [['Marta Vogelsang'], 'Ｍａｒｔａ, Vogel\u200bsang, Vogel-\nsang, Марта', '*, *, *'],
  [
    ['José Müller-Weiß'],
    'Jose\u0301, JOSE, Mueller, Muller, M%C3%BCller, Weiss',
    '*, *, *, *, *, *',
  ],
  [['José García-López'], 'josegarcia88, lopezjose, jgarcia', '*88, *, *'],
  [['Hans Mueller'], 'Herr Müller', 'Herr *'],
  [['Işık Çelik'], 'celik, IŞIK', '*, *'],
  [['Анна Петрова'], 'для Анны Петровой, Petrova', 'для * *, *'],
  [['Νίκος Παππάς'], 'ΝΙΚΟΣ, Nikos', '*, *'],
  [['山田太郎'], '山田様と太郎さん、山田 太郎です', '*様と*さん、*です'],
  [['王小明'], '王先生说小明去了王府井', '*先生说*去了王府井'],
  [['김민수'], '민수님, 김민수입니다', '*님, *입니다'],
  [['محمد الأحمد'], 'أنا مُحَمَّد ومحمد الاحمد', 'أنا * و*'],
  [['राहुल शर्मा'], 'श्री शर्मा जी', 'श्री * जी'],
  [["Li O'Neil"], 'li and O’Neil like lilies', '* and * like lilies'],
  [['Ann Lee'], 'lee has an annual fleet, ann', '* has an annual fleet, *'],
  [
    ['Will May'],
    'May I ask? Will you? I will. Mr will or may will, says Will',
    'May I ask? Will you? I will. Mr * or * *, says *',
  ],
  [['8 Elm Road', 'IN'], 'May I return the lamp in 8 days? IT IS IN A BOX', undefined],
  [
    ['8 Elm Road', 'IN'],
    'On the road to Elm Road in Gary, IN 46402',
    'On the road to * in Gary, * 46402',
  ],
  [['OK', 'OR', 'ME', 'CA'], 'OK, is it OK or not? Tell me. Ça va', undefined],
  [['IN'], 'IN', '*'],
  [['80279'], 'Zip 80279, order 1802790', 'Zip *, order 1802790'],
])('with %j listed, masks %j', (values, text, shown = text) => {
  expect(hidden(text, (known) => values.forEach((value) => known.list('listed', value)))).toBe(
    shown,
  );
});

it('finds a value again in other spacing, and not within a longer number', () => {
  const text = 'It is 41 55 55 01 32, order 941555501321';
  expect(hidden(text, (known) => known.add('phone', '4155550132'))).toBe(
    'It is *, order 941555501321',
  );
});

it('finds a short code again, and not within a price or a longer number', () => {
  expect(hidden('737, 7.37, 17370', (known) => known.add('card', '737'))).toBe('*, 7.37, 17370');
});

it('finds the whole of a long value', () => {
  const key = 'a1B2c3'.repeat(40);
  expect(hidden(`Use ${key}.`, (known) => known.add('secret', key))).toBe('Use *.');
});
