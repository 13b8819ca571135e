import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { faultsIn } from '../testing/run.ts';
import { LOCALES } from './vocabulary.ts';

const check = (reply, fact) => faultsIn(reply, 'grounded', {}, { facts: { value: fact } });
const ASKED = /can be read in more than one way/;

async function outcomeOf(reply, fact) {
  const faults = await check(reply, fact);
  if (faults.length === 0) return 'passes';
  return faults.every((fault) => ASKED.test(fault)) ? 'asked' : 'refused';
}

it.each([
  ['Nous remboursons 2 480,50 €', 2480.5, 480.5],
  ['Nous remboursons 2\u202f480,50\u00a0€', 2480.5, [2, 480.5]],
  ['Das Paket wiegt 2,5 kg', 2.5, [2, 5]],
  ['Das Paket wiegt 2,5kg', 2.5, 25],
  ['CHF 1’234.50', 1234.5, [1, 234.5]],
  ['Rp1.500.000', 1_500_000, 1.5],
  ['₹12,34,567', 1_234_567, 12],
  ['١٬٢٣٤٫٥', 1234.5, 1234],
  ['۲۵۰', 250, 25],
  ['२५०', 250, 25],
  ['๒๕๐', 250, 25],
  ['𝟚𝟝𝟘', 250, 25],
  ['料金は１，５００円です', 1500, 1.5],
  ['费用是二千四百八十元', 2480, 2000],
  ['费用是一万五', 15_000, 10_005],
  ['费用是一万零五元', 10_005, 15_000],
  ['三点五公斤', 3.5, [3, 5]],
  ['1億2,500万円', 125_000_000, [1, 2500]],
  ['1.5万円', 15_000, 1.5],
  ['2.5万亿', 2.5e12, 25_000],
  ['3만 5천 원', 35_000, [3, 5]],
  ['오만 원입니다', 50_000, 5],
  ['百分之十五', 0.15, 0.2],
  ['1,5 Mio. €', 1_500_000, 1.5],
  ['2 Mrd. Euro', 2e9, 2],
  ['Das sind 2 Billionen', 2e12, 2e9],
  ['Cuesta 15 mil pesos', 15_000, 15],
  ['Cuesta 2 mil millones', 2e9, 2000],
  ['1,5 млн ₽', 1_500_000, 1.5],
  ['Ücreti 15 bin TL', 15_000, 15],
  ['O valor é 1,5 mi', 1_500_000, 1.5],
  ['It is 2.5 lakh', 250_000, 2.5],
  ['Rs. 3 crore', 3e7, 3],
  ['$1.5M', 1_500_000, 1.5],
  ['£2bn', 2e9, 2],
  ['It is 5 m long', 5, 5e6],
  ['$5-10 million', [5e6, 1e7], [5, 1e7]],
  ['5-10万元', [5e4, 1e5], [5, 1e5]],
  ['two and a half days', { days: 2.5 }, { days: 2 }],
  ['half a million', 5e5, 1e6],
  ['20 dollars', '$20', '€20'],
  ['3–5 March 2026', ['2026-03-03', '2026-03-05'], ['2026-03-05', 3]],
  ['March 3–5, 2026', ['2026-03-03', '2026-03-05'], ['2026-03-03', 5]],
  ['15k', 15_000, 15],
  ['It is −5 °C', -5, 5],
  ['It is 5 °C', 5, -5],
  ['-$5.50', -5.5, 5.5],
  ['€ -5,50', -5.5, 5.5],
  ['It fell by 5%', -0.05, 0.06],
  ['From 5-10', [5, 10], [5, -10]],
  ['5 €-10 €', [5, 10], [5, -10]],
  ['%15', 0.15, 0.2],
  ['١٥٪', 0.15, 0.2],
  ['15 Prozent', 0.15, 0.2],
  ['0.15%', '0.15 %', '15%'],
  ['5‰', 0.005, 5],
  ['1½ kg', 1.5, [11, 2]],
  ['1 1/2 kg', 1.5, [1, 2]],
  ['1/2 kg', 0.5, [1, 2]],
  ['$.50', 0.5, 50],
  ['2€50', 2.5, [2, 50]],
  ['$24⁹⁵', 24.95, 2495],
  ['$24.95', '$24^(95)', '$24'],
  ['5', 'up to 5¹', 'up to 51'],
  ['51', 'up to 51', 'up to 5¹'],
  ['It has 20 m²', 20, 202],
  ['1.5×10⁶', 1_500_000, [1.5, 106]],
  ['0.0000001', 1e-7, 1e-6],
  ['Es kostet zweihundertdreißig Euro', 230, 200],
  ['Nous livrons sous vingt et un jours', { days: 21 }, { days: 20 }],
  ['Es kommt in 5 Minuten', '5 minutes', { quantity: 5 }],
  ['Sie haben 30 Tage', { return_days: 30 }, { return_weeks: 30 }],
  ['You have 30 days', 'Rückgabe innerhalb von 30 Tagen', 'Die Frist ist 30 Wochen'],
  ['Sie haben 30 Tage', { frist: 30 }, { frist_wochen: 30 }],
  ['Senden Sie 5 an uns', { quantity: 5 }, 6],
  ['三十天内', { days: 30 }, { weeks: 30 }],
  ['It costs €20', '20 EUR', '$20'],
  ['It costs 20 EUR', { total: 20, currency: 'eur' }, { total: 20, currency: 'USD' }],
  ['It costs €2,500', '2.500 €', '2,50 €'],
  ['It costs €2.50', '2,50 €', '2.500 €'],
  ['It weighs 1.5 kg', 'Das Paket wiegt 1,500 kg', 'The parcel weighs 1,500 kg'],
  ['It weighs 1,500 kg', '1,500 kg', 'Das Paket wiegt 1,500 kg'],
  ['Es wiegt 1.500 kg', 'Das Paket wiegt 1.500 kg', 'Das Paket wiegt 1,5 kg'],
  ['$1,500', 1500, 1.5],
  ['It is 1500', '$1,500', '1.500'],
  ['You have 1,500 points and 1,250.00 in cash', [1500, 1250], [1.5, 1250]],
  ['The rate is 1.125%', 1.125, 1125],
  ['Version 1.2.3', 'v1.2.3', 'v1.2.4'],
  ['We are open 24/7', '24/7', '24/5'],
  ['4. März 2026', '2026-03-04', '2026-03-05'],
  ['am 04.03.2026', '2026-03-04', '2026-04-03'],
  ['Es kommt am 04.03.', '2026-03-04', 4.03],
  ['le 1er mars', '2026-03-01', ['2026-04-01', 1]],
  ['4 de marzo de 2026', '2026-03-04', ['2026-04-04', 4]],
  ['2026年3月4日', '2026-03-04', ['2026-04-03', 3, 4]],
  ['二〇二六年三月四日', '2026-03-04', '2026-04-03'],
  ['令和8年3月4日', '2026-03-04', '2025-03-04'],
  ['2026년 3월 4일', '2026-03-04', '2026-04-03'],
  ['4 มีนาคม 2569', '2026-03-04', '2026-04-03'],
  ['04-Mar-26', '2026-03-04', '2025-03-04'],
  ['25/03/2026', '2026-03-25', '2026-03-26'],
  ['4 March 2026', '4 марта 2026 г.', '03/04/2026'],
  ['It comes on 03/04/2026', '03/04/2026', '04/03/2026'],
  ['You get 5 out of 10', [5, 10], ['2026-10-05', 10]],
  ['um 14.30 Uhr', '14:30', 14.3],
  ['um 14:30 am Montag', '14:30', '02:30'],
  ['à 14h30', '14:30', '14:00'],
  ['Nous ouvrons à 9:30 du lundi au vendredi', '09:30', '21:30'],
  ['午後2時30分', '14:30', '02:30'],
  ['下午两点半', '14:30', '02:30'],
  ['오후 2시 30분', '14:30', '02:30'],
  ['at 2:30 in the afternoon', '14:30', '02:30'],
  ['14:30:15', '14:30:15', '14:30:16'],
])('passes %s on %j, and not on %j', async (reply, fact, other) => {
  expect(await check(reply, fact)).toEqual([]);
  expect(await check(reply, other)).not.toEqual([]);
});

it.each([
  '十分感谢，我们一起看一下。万一有问题，请联系四川的同事。',
  'Le produit est neuf.',
  '①です',
])('finds no figure in %s', async (reply) => expect(await check(reply, null)).toEqual([]));

it.each([
  ['Die Gebühr beträgt 1.500 €', 1.5, 'The records show 1.5.', 'Die Gebühr beträgt 1.5 €'],
  ['Die Gebühr beträgt 1.500 €', 1500, 'The records show 1500.', 'Die Gebühr beträgt 1500 €'],
  ['Das Paket wiegt 1,234 kg', 1.234, 'The records show 1.2340.', 'Das Paket wiegt 1.2340 kg'],
  ['On 03/04/2026', '2026-04-03', 'The records show 2026-04-03.', 'On 2026-04-03'],
  ['It is 1500', '1.500', 'quotation marks: "1.500"', 'It is "1.500"'],
  ['Die Gebühr beträgt 1.500 €', '1.500', 'quotation marks', 'Die Gebühr beträgt „1.500“ €'],
  ['On 4 March 2026', '03/04/2026', 'quotation marks: "03/04/2026"', 'On "03/04/2026"'],
])('sends %s back on %j, and says how to write it', async (reply, fact, advice, rewritten) => {
  expect(await check(reply, fact)).toEqual([expect.stringContaining(advice)]);
  expect(await check(rewritten, fact)).toEqual([]);
});

it('takes a line that opens with a number for a list only if it counts from 1', async () => {
  expect(await check('1. Pack it.\n2. Send it.', null)).toEqual([]);
  expect(await check('40. Geburtstag', null)).toHaveLength(1);
});

it('takes no count of tool calls for a fact', async () => {
  expect(await check('The fee is 0', 5)).toHaveLength(1);
});

describe('whatever Intl writes', () => {
  const locale = fc.constantFrom(...LOCALES, 'de-CH', 'ar-EG', 'en-ZA', 'es-CL', 'th-u-nu-thai');
  const OPTIONS = { seed: 1, numRuns: 400 };

  /** In a reply, the truth passes at once or as advised. Neither there nor in a record does it back a lie. */
  async function holds(text, truth, lies, plainly = String) {
    const outcome = await outcomeOf(text, truth);
    expect(outcome, text).not.toBe('refused');
    if (outcome === 'asked') {
      const [, advised] = /The records show (.+?)\. If/.exec((await check(text, truth))[0]);
      expect(await check(advised, truth), text).toEqual([]);
    }
    expect(await outcomeOf(plainly(truth), text), text).not.toBe('refused');
    expect(await check(text, text), text).toEqual([]);
    for (const lie of lies) {
      expect(await outcomeOf(text, lie), `${text} on ${lie}`).not.toBe('passes');
      expect(await outcomeOf(plainly(lie), text), `${lie} on ${text}`).not.toBe('passes');
    }
  }
  const digits = (value) => value.toFixed(7);

  it('as a number or as money', async () => {
    const style = fc.constantFrom(
      {},
      { style: 'currency', currency: 'EUR' },
      { style: 'currency', currency: 'USD' },
    );
    const whole = fc.oneof(fc.integer({ min: 1, max: 999_999 }), fc.integer({ min: 1, max: 1e9 }));
    const property = fc.asyncProperty(
      ...[locale, style, whole, fc.nat(3), fc.constantFrom(1, -1)],
      async (where, options, units, places, sign) => {
        const value = (sign * units) / 10 ** (options.style ? Math.min(places, 2) : places);
        const lies = [value * 1000, value / 1000, -value, value + 1].map((lie) =>
          Number(digits(lie)),
        );
        await holds(value.toLocaleString(where, options), value, lies, digits);
      },
    );
    await fc.assert(property, OPTIONS);
  });

  it('with a scale', async () => {
    // With no sentence around it, "1,1 min" is minutes and "1,1 bin" is bins. Swahili puts its scale first.
    const withWord = locale.filter((where) => !['az', 'tr', 'sw'].includes(where));
    const property = fc.asyncProperty(
      ...[withWord, fc.integer({ min: 11, max: 99 }), fc.integer({ min: 2, max: 9 })],
      async (where, units, power) => {
        const value = units * 10 ** power;
        const text = value.toLocaleString(where, { notation: 'compact', compactDisplay: 'long' });
        await holds(text, value, [value * 1000, value / 1000, value / 1e6], digits);
      },
    );
    await fc.assert(property, OPTIONS);
  });

  it('as a date', async () => {
    const property = fc.asyncProperty(
      ...[
        locale,
        fc.constantFrom('short', 'medium', 'long', 'full'),
        fc.nat(11),
        fc.integer({ min: 1, max: 28 }),
      ],
      async (where, dateStyle, month, day) => {
        // Only Telugu's longest form puts a comma after the day, as a list of numbers would.
        fc.pre(where !== 'te' || dateStyle !== 'full');
        const iso = (...parts) => new Date(Date.UTC(...parts)).toISOString().slice(0, 10);
        const truth = iso(2026, month, day);
        const text = new Date(truth).toLocaleDateString(where, {
          dateStyle,
          calendar: 'gregory',
          timeZone: 'UTC',
        });
        const lies = [
          iso(2026, day - 1, month + 1),
          iso(2026, month + 1, day),
          iso(2027, month, day),
          iso(2026, month, day + 1),
        ];
        await holds(
          text,
          truth,
          lies.filter((lie) => lie !== truth),
        );
      },
    );
    await fc.assert(property, OPTIONS);
  });

  it('as a time', async () => {
    // These write 14.30, which only a word such as "kl." tells from a decimal.
    const withColon = locale.filter((where) => !['da', 'fi', 'id'].includes(where));
    const property = fc.asyncProperty(
      withColon,
      fc.nat(23),
      fc.nat(59),
      async (where, hour, minute) => {
        const at = (hours) => new Date(Date.UTC(2026, 0, 1, hours, minute));
        const iso = (hours) => at(hours).toISOString().slice(11, 16);
        const text = at(hour).toLocaleTimeString(where, { timeStyle: 'short', timeZone: 'UTC' });
        await holds(text, iso(hour), [iso(hour + 12), iso(hour + 1)]);
      },
    );
    await fc.assert(property, OPTIONS);
  });
});
