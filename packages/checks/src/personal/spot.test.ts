import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findPersonal, PERSONAL_KINDS, spotPersonal } from './find.ts';

const DEFAULT = ['card', 'ssn', 'national_id', 'secret'];
const spotted = (text, kinds = PERSONAL_KINDS, field = '') =>
  spotPersonal(text, kinds, field).map(({ kind, start, end }) => [kind, text.slice(start, end)]);

/** Each case marks its value with «». */
function finds(kind, cases) {
  it.each(cases)('finds %j', (marked) => {
    const values = [...marked.matchAll(/«(.*?)»/gs)].map(([, value]) => [kind, value]);
    expect(spotted(marked.replace(/[«»]/g, ''))).toEqual(values);
  });
}

describe('cards', () => {
  finds('card', [
    'Use this card for my order: «4012 8888 8888 1881»',
    'My order: «4012888888881881»',
    'Card, expires 04/2028 «5555 5555 5555 4444»',
    '«5555 5555 5555 4444» 04/28 «123»',
    '«4111111111111111»|12|2027|«737»',
    '«4111111111111111», код «737»',
    '<b>«4111 1111</b> 1111 1111»',
    '<td>«4111</td><td>1111</td>\n<td class="a">1111</td><td>1111»</td>',
    '<a href="/pay?n=«4111111111111111»">Pay</a>',
    '<b>CVV:</b> «737»',
    '<card><p1>«4111</p1><p2>1111</p2><p3>1111</p3><p4>1111»</p4></card>',
    '<cvc>«737»</cvc>',
    'security code is «737», Prüfnummer «737», cryptogramme «737»',
    'the 3 digits on the back are «737»',
    'Visa-«4012-8888-8888-1881»',
    'Visa«4012888888881881»exp0428',
    'ref 12-«4012888888881881»',
    'Amex «3782 822463 10005», CVV «1234»',
    '(«4012) 8888 8888 1881»',
    '«4012 8888\n> 8888 1881»',
    '«4012:8888:8888:1881»',
    'Send 100.«4012888888881881»',
    'invoice «30569309025904»',
    'Diners «3056 930902 5904»',
    '«40 12 88 88 88 88 18 81»',
    '«4 0 1 2 8 8 8 8 8 8 8 8 1 8 8 1»',
    '«40128888 88881881»',
    '«4012 8888\r\n8888 1881»',
    '«4012, 8888, 8888, 1881»',
    '卡号«４０１２８８８８８８８８１８８１»です',
    '«四〇一二八八八八八八八八一八八一»',
    'pay?n=«4012%208888%208888%201881»&x=1',
    '<td>«4012&nbsp;8888&nbsp;8888&nbsp;1881»</td>',
    'card «40128888888818810428»',
    'My card is «4012 8888 8888 1882»',
    '1.«4012888888881881» is mine',
  ]);

  it('finds one in any digits, with any spacing, between any neighbours', () => {
    const zero = fc.constantFrom(0x30, 0xff10, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0x1d7ce, 0x1d7f6);
    const gap = fc.constantFrom('', ...' .-–—‑−_/·\n\t\u00a0\u202f\u3000\u200b\u00ad', '  ', ' - ');
    const beside = fc.constantFrom('', 'order ', 'x', '#', '12 ', '2028-', '号', 'Nr.', ' 04/28 ');
    const card = fc.constantFrom('4012888888881881', '5555555555554444', '6011111111111117');
    const holds = fc.property(card, zero, gap, beside, beside, (digits, base, by, left, right) => {
      const written = digits
        .match(/.{4}/g)
        .map((group) => group.replace(/./g, (digit) => String.fromCodePoint(base + Number(digit))))
        .join(by);
      const found = spotted(`${left}${written} ${right}`, DEFAULT);
      expect(found.some(([, value]) => value.includes(written))).toBe(true);
    });
    fc.assert(holds, { seed: 1, numRuns: 500 });
  });
});

describe('phone numbers', () => {
  finds('phone', [
    'Tél. : «01 99 00 12 34»',
    'Meine Telefonnummer ist «030 23125 456»',
    'ring me on «07700 900123»',
    'Mob: «07700 900456»',
    'Thanks, «07700900456»',
    '«01.99.00.12.34»',
    '«030/23125456»',
    '«(030) 23 12 54 56»',
    '«+49 (0)30 23125456»',
    '«(+44) 7700 900123»',
    '«0044 7700 900123»',
    '«＋８１ ９０ー１２３４ー５６７８»',
    '«０９０－１２３４－５６７８»まで',
    '我的是«13800138000»',
    'رقمي «٠٥٠١٢٣٤٥٦٧»',
    'Estoy en el «612 34 56 78»',
    '«(11) 91234-5678»',
    '«8 (912) 345-67-89»',
    '«98765 43210»',
    '«415 555 0132»',
    'You can get me on «4155550132»',
    'About my order: «07700 900123»',
    'I rang «07700 900123» 3 times',
    '«07700 900123» «07700 900456»',
    '«07700 900123» / «020 7946 0958»',
    '«07700 900123»\n12 Elm Road',
    '«07700\n900123»',
    '«020  7946  0958»',
    '«020–7946–0958»',
    '«415 - 555 - 0132»',
    'Flat 12 «020 7946 0958»',
    'On 2026-03-03 «020 7946 0958»',
    'tel:«+14155550132»',
    '«07700 900123» £5',
    '«06 12 34 56 78» 14h',
    'Call «555-0132»',
  ]);
});

describe('e-mail addresses', () => {
  finds('email', ['«bob @ example.com»', 'to «bob[at]example.com».', '«bob at example dot com»']);
});

describe('IBANs', () => {
  finds('iban', [
    'an «de89 3704 0044 0532 0130 00» bitte',
    'order «DE89370400440532013000»',
    'IBAN«DE89370400440532013000»BIC',
    '«DE89-3704-0044-0532-0130-00» 12',
    '«DE 89 37040044 0532013000»',
    '«GB82\u00a0WEST\u00a01234\n5698  7654\u200b32»',
    '«ＤＥ８９３７０４００４４０５３２０１３０００»',
    '«FR14 2004 1010 0505 0001 3M02 606» «NL91 ABNA 0417 1643 00»',
    'IBAN: «DE89 3704 0044 0532 0130 01»',
  ]);
});

describe('national ids', () => {
  finds('ssn', [
    'SS# «536904399»',
    '«078 05 1120»',
    'SSN«078-05-1120»',
    '«078–05–1120»',
    'my ssn is «078.05.1120»',
  ]);
  finds('national_id', [
    'Soy Ana, «12345678Z»',
    '«X1234567L»',
    '«RSSMRA85T10A562S»',
    '«390.533.447-05»',
    '我是«11010519491231002X»',
    '«2 95 10 99 126 111 93»',
    '«AB 12 34 56 C»',
    '«2341 2341 2346»',
    '«ABCPE1234F»',
    '«130 692 544»',
    '«811218-9876»',
    '«131052-308T»',
    '«971013-9019902»',
    '«BOXW310820HNERXN09»',
    '«12.345.678-5»',
    '«756.9217.0769.85»',
    '«85.07.30-033.28»',
    'Jestem Jan, «44051401359»',
    '«A123456(3)»',
    'My National Insurance number is «QQ 12 34 56 C».',
    'Passport no. «C01X00T47» expires 2028-04-01',
    'DNI «12345678A»',
    'DNI«12345678A», Steuer-ID «86095742719», Passport NO «533380006»',
    'паспорт серия «4508 номер 123456»',
    'ЖСН «900101300126»',
    '<th>Passport</th><td style="padding: 4px; color: #333333">«533380006»</td>',
    'Mijn BSN is «111222333»',
    'Steuer-ID: «12 345 678 901»',
    'マイナンバーは«１２３４５６７８９０１８»です',
    'NRIC «S1234567D»',
    'СНИЛС «112-233-445 95»',
  ]);

  it.each(['nationalId', 'passport_number', 'sin', 'tax_id'])(
    'takes the field %s as a label',
    (field) => {
      expect(spotted('123456782', DEFAULT, field)).toHaveLength(1);
    },
  );
});

describe('secrets', () => {
  finds('secret', [
    'Mein Passwort ist «Sommer2026!»',
    'パスワードは«hunter22»です',
    'password: «swordfish»',
    'Password: «SuperSecret!», or password: «BlueHorse», thanks',
    'The passphrase is "«correct horse battery»"',
    'my password is «swordfish».',
    'password = "«correct_horse»"',
    'PASSWORD=«a%40b\\nc1»',
    'password «hunter22», and my password for the shop is «Tr0ub4dor&3»',
    'My PIN is «4821»',
    'the PIN for my card is «4821», my card PIN «4821»',
    'Meine Geheimzahl ist «4821», my OTP is «482913»',
    '**Password:** «Summer2024!»',
    '_Password_: «Summer2024!»',
    '<p><b>Password:</b> «Summer2024!»</p>',
    '<td>Password</td><td>«Summer2024!»</td>',
    '<tr><td><b>Password:</b></td>\n  <td>«sunshine»</td></tr>',
    '| Password | «Summer2024!» |',
    '| Password | «sunshine» |\n| User | bob |',
    '<user>bob</user><password>«s3cr3tV4lue9»</password>',
    '<input name="password" value="«s3cr3tV4lue9»">',
    '<div>Password</div><div>«Summer2024!»</div>',
    '&lt;b&gt;Password:&lt;/b&gt; «Summer2024!»',
    'Password (new): «Summer2024!», OTP «482 913»',
    'Password - «Summer2024!»',
    'мой пароль «Leto2024!»',
    'kata sandi saya «Rahasia123».',
    'my password is «correct horse battery staple» and it fails',
    'DB_PASS=«s3cr3tV4lue9»',
    'curl -u admin:«s3cr3tV4lue9» https://example.com',
    'mysql -u root -p«s3cr3tV4lue9»',
    'Cookie: «sessionid=38afes7a8kd93jfk20dk3ld9»',
    `GITHUB_TOKEN=«${'a1b2c3d4'.repeat(5)}»`,
    `«${'ghp_'}${'a1B2'.repeat(8)}\u200b${'c3D4'}»`,
  ]);
});

it.each([
  'Orders 5550012399 and 5550012400 came on 03.04.2026 10:30, for 1 299 000 € or $12 345 678',
  'Bestellnummer 0301234567, order 112-1234567-1234567, #W2378156, INV-2026-000123',
  'pi is 3.4012888888881881, at 45.123456, 12.345678, in 2021 2022 2023 2024',
  'at 1767225600 or 1767225600123, from 2024-2026, EAN 4222222222222',
  '41111111-1111-4111-8111-111111111111 and ab4012888888881881cdef0123456789abcdef01',
  'opening 09.00-17.00, 08.30 - 12.00/13.00-17.30, 0900-1700, from 01.03.-15.03.2026',
  'My password is correct but login fails. My password is not working any more. Look at example.com',
  'No PIN came with order 123456. The PIN for a €2000 limit. A new PIN in 2023. I need a password for order AB123456',
  'docker run -u 1000:1000 app, password reset at https://example.com/a1b2c3d4',
  'Tracking 1Z999AA10123456784. My passport expires 2028-04-01. The password is incorrect.',
  'const password = read_password(); connect({ apiKey: process.env.API_KEY, secret: clientSecret });',
  'password: z.string().min(8), password = user_input\nif (password === other1) token = next_token2(x)',
  'url = `postgres://app:${PASSWORD}@db`; password: string; secret: ${{ secrets.TOKEN }}',
])('leaves %j', (text) => {
  expect(spotted(text)).toEqual([]);
});

it.each([
  ['card_share', '0.4012888888881881'],
  ['total', '390533447.05'],
  ['reason_for_call', `${'You want to give it back. '.repeat(3)}Say 9502127.`],
])('leaves the figure in %s', (field, text) => {
  expect(spotted(text, PERSONAL_KINDS, field)).toEqual([]);
});

it('fails no check for what it hides only in doubt', () => {
  expect(
    findPersonal(
      'cat secret | base64 -d; Order 4012888888881881, or 612 34 56 78, portable headphones 4983901480',
      PERSONAL_KINDS,
    ),
  ).toEqual([]);
});

it('gives ranges that are in order and apart, whatever the text', () => {
  const unit = fc.constantFrom(
    ...'40 -+.@a\u200b４𝟒',
    '%20',
    '\\n',
    '8888',
    'password: ',
    'Tel ',
    '<td>',
    '<pin>',
    '</b>',
    '|',
    '*',
  );
  const holds = fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (text) => {
    const places = spotPersonal(text, PERSONAL_KINDS).flatMap(({ start, end }) => [start, end]);
    expect([0, ...places, text.length]).toEqual([0, ...places, text.length].sort((a, b) => a - b));
  });
  fc.assert(holds, { seed: 2, numRuns: 500 });
});
