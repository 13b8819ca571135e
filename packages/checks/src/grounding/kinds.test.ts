import fc from 'fast-check';
import { expect, it } from 'vitest';
import { faultsIn } from '../testing/run.ts';

const check = (reply, record) => faultsIn(reply, 'grounded', {}, { facts: { record } });
const MONDAY = { delivery: '2026-03-09', placed: '2026-03-04', return_days: 30 };

it.each([
  [
    { address1: '215 River Road', address2: 'Suite 100' },
    ['It goes to 215 River Road, Suite 100.'],
    ['$215', '$100.00', 'a 100% refund'],
  ],
  [
    'Ship to 215 River Road, Suite 991, phone +1 415 555 2671. Since 2019.',
    [],
    ['$215', '$991', '$415', '$2671', '$2019'],
  ],
  [
    { return_days: 30 },
    ['You have 30.'],
    ['$30', '30% off', '30 mos.', 'You have a year.', '退款30元', '30 pesos'],
  ],
  ['Returns within 30 days.', [], ['$30', '30% off', 'You have 30 mos.', 'You have a year.']],
  ['Up to 3-5 items of 20 kg, at 15% off.', ['3 items', '15%'], ['$3', '$5', '$20', '20%', '$15']],
  [
    { quantity: 1, items: ['a', 'b'], weight: { value: 7 } },
    ['2 items'],
    ['100%', '$1', '$2', '$7'],
  ],
  [{ price: 0.5 }, ['$0.50', '50 cents', '50¢'], ['50% off']],
  [{ amount_cents: 1999 }, ['$19.99', '1999 cents', '19 dollars and 99 cents'], ['$1,999']],
  [{ price: 99, currency: 'USD' }, ['$99'], ['99 cents']],
  [{ fee: '20 EUR', total: '35 USD' }, ['€20 and $35'], ['The fee is $20.', '€35']],
  [
    { card_last_four: '4821', on: '2026-03-04', order: 'A-7731' },
    ['in 2026'],
    ['$4821', '$2026', '$7731'],
  ],
  [
    { fee: 1.5, value: 20, gift_card: 50, min_order: 35 },
    ['$1.50', '1.5%', '$20', '20%', '$50', '$35'],
    [],
  ],
  [
    { price_per_day: 8, prices: { month: 9 }, spent_this_year: 70, order_total: 4 },
    ['$8', '$9', '$70', '$4'],
    [],
  ],
  [
    'The fee is 20 per month, or 200 yearly. Price: 7. Die Gebühr beträgt 12.',
    ['$20', '$200', '$7', '12 €'],
    [],
  ],
  [
    { fees: { phone: 5 }, cost_of_items: 6, spent_to_date: 7, total_items: 8 },
    ['$5', '$6', '$7'],
    ['$8'],
  ],
  [
    'Order 37, {"qty":2}. Fee for 3 items: 9. Paid 4 using PayPal.',
    ['$9', '$4', 'Order 37 USD 9.'],
    ['$37', '$2', '$3'],
  ],
  [
    MONDAY,
    [
      'Monday, March 9',
      'Montag, 9. März',
      'It arrives on the 9th.',
      'Between March 4 and 9.',
      'between 4 and 9 March',
    ],
    [
      'Friday, March 9',
      'Fri 9 March 2026',
      'Freitag, den 9. März',
      '3月9日(金)です',
      'It arrives on the 30th.',
      'Between March 4 and 30.',
    ],
  ],
  [
    { billing_day: 15, note: 'Due on the 3rd, or March 9.' },
    ['on the 15th', 'by the 3rd', 'Friday, March 9'],
    ['$15'],
  ],
  [
    { total: 2 },
    [],
    ['Recibirá quinientos dólares.', 'You get 2 grand.', 'Sie haben anderthalb Jahre.'],
  ],
  [
    { total: 2000, fee: 250, years: 1.5 },
    ['You get 2 grand.', 'Recibirá doscientos cincuenta dólares.', 'Sie haben anderthalb Jahre.'],
    [],
  ],
  [
    { method: 'paypal_3025971' },
    ['your method ending in 5971', '****5971'],
    ['ending in 3025', '$5971', '5971 points'],
  ],
  [
    '| Zone | Delivery (days) | Fee ($) |\n| EU | 5 | 12 |',
    ['It takes 5 days.', '$12'],
    ['$5', '12 days', '12%'],
  ],
  ['| Zone | Business days |\n|---|---|\n| EU | 3-5 |', ['3-5 business days'], ['$3']],
  ['| Plan | 2 years |\n| Basic | 99 |\n| Seats | 4 |', ['$99'], ['99 years', '$4']],
  [
    { warranty_months: 12, return_days: 14, business_days: 7 },
    ['a one-year warranty', 'two weeks'],
    ['two years', 'one week'],
  ],
  ['9am-5pm', ['We are open from 9 to 5.'], ['from 9 to 6', '5 items']],
  [
    null,
    [
      'Step 1: open the app. Step 3: done',
      '1) open the app, 2) tap Orders, 3) tap Return.',
      'Steps: 1. Open it. 2. Tap it.',
      '2FA, MP4 and B2B',
      'Thanks a million!',
    ],
    [
      'Quantity: 1. Thanks.',
      'Lamps (qty 1) and desks (qty 2) ship.',
      'Seat 4A',
      'You get a million.',
    ],
  ],
  [[1500, 150_000], ['Der Betrag ist 1.500,- €.', 'Total Anda adalah Rp150.000.'], []],
  [[1.5, 150], [], ['Der Betrag ist 1.500,- €.', 'Total Anda adalah Rp150.000.']],
])('on %j, passes %j and refuses %j', async (record, truths, lies) => {
  for (const reply of truths) expect.soft(await check(reply, record), reply).toEqual([]);
  for (const reply of lies) expect.soft(await check(reply, record), reply).toHaveLength(1);
});

it('takes no count, length of time or id for money or a percent', async () => {
  const name = fc.constantFrom(
    'quantity',
    'returnDays',
    'item_count',
    'zip',
    'user_id',
    'weight_kg',
  );
  const holds = fc.asyncProperty(name, fc.nat(99_999), fc.boolean(), async (key, n, isText) => {
    const record = { [key]: isText ? `about ${n}` : n };
    expect(await check(`It is ${n}.`, record)).toEqual([]);
    for (const lie of [`$${n}`, `${n}%`, `${n * 100}%`])
      expect(await check(lie, record)).toHaveLength(1);
  });
  await fc.assert(holds, { seed: 1 });
});
